#pragma once

#include <optional>

#include "core/io/load_model.h"
#include "core/io/warnings.h"

namespace hullwalk {

struct RawObject {
    Object object;            // its transform is filled in when the import finishes
    glm::dmat4 transform{1};  // from the mesh to the file's own units and axes
};

/// One file on its way in. A reader fills it with what the file says; `finish` makes that a Model.
struct Import {
    std::filesystem::path file;
    ImportLimits limits;

    std::optional<double> unit;  // m; what the file declares
    UpAxis up = UpAxis::Y;       // what the file declares, or else its format's custom
    std::vector<Mesh> meshes;
    std::vector<Material> materials;
    std::vector<Image> images;
    std::vector<RawObject> objects;
    Warnings warnings;
    std::uint64_t triangleCount = 0;  // with each instance counted

    [[noreturn]] void refuse(const std::string& cause) const { throw LoadError(file, cause); }

    /// Refuses the file if it would have more than the limit.
    void checkTriangles(std::uint64_t triangles) const;
    void checkNesting(std::uint32_t depth) const;

    /// The object's mesh must be complete.
    void place(RawObject object);
};

/// Drops what cannot be drawn, applies the unit and the axis, and chooses the origin. Throws LoadError.
[[nodiscard]] Model finish(Import import, const LoadOptions& options);

/// Adds another mesh's vertices and triangles as one more surface.
void appendSurface(Mesh& mesh, const Mesh& part, std::uint32_t material);

/// From sRGB in [0, 1] to linear light.
[[nodiscard]] glm::vec3 linearFromSrgb(glm::vec3 colour);

}  // namespace hullwalk
