#pragma once

#include <optional>

#include "core/base/error.h"
#include "core/import/common/packed_files.h"
#include "core/import/common/warnings.h"
#include "core/import/process/load_options.h"

namespace hullwalk {

inline constexpr const char* kNoSurfaces = "it holds no surfaces, at most points or lines; export it as a mesh";
inline constexpr const char* kLinesLeftOut = "lines and points were left out";

/// How much of a file tells its format, and what its header claims.
inline constexpr std::size_t kHeaderBytes = 1U << 16U;

struct RawObject {
    Object object;            // its transform is filled in when the import finishes
    glm::dmat4 transform{1};  // from the mesh to the file's own units and axes
    bool invisible = false;   // it is left out, but keeps its place among its namesakes
};

/// One file on its way in. A reader fills it with what the file says; `finish` makes that a Model.
struct Import {
    std::filesystem::path file;  // it may lead into an archive
    ImportLimits limits;
    bool forDrawing = true;
    PackedFiles packed;  // if there are any, no other files are read
    std::string format;  // the usual ending of such files, in lower case, with its dot

    std::optional<double> unit;  // m; what the file declares
    UpAxis up = UpAxis::Y;       // what the file declares, or else its format's custom
    bool declaresUp = false;
    const char* likelyUnit = nullptr;  // as --units names it, where the file only hints at one
    std::optional<glm::dvec3> start;
    std::vector<Mesh> meshes;
    /// The bounds of the only mesh, if its reader vouches that all its vertices are finite and in use.
    std::optional<Box> soundBounds;
    std::vector<Material> materials;
    std::vector<Image> images;
    std::vector<RawObject> objects;
    std::vector<Node> nodes;
    std::vector<FormerObject> formerObjects;
    std::vector<PropertySet> propertySets;
    std::vector<BuildingStorey> storeys;       // in the file's units and axes
    std::vector<Space> spaces;                 // likewise
    std::optional<Georeference> georeference;  // of the model in metres, with the file's up axis turned to Y
    Warnings warnings;
    mutable std::vector<std::string> companions;  // noted by `read`
    bool onlyFloats = false;          // the reader had no more digits than a float, even far from the origin
    std::uint64_t triangleCount = 0;  // with each instance counted

    [[noreturn]] void refuse(const std::string& cause) const { throw LoadError(file, cause); }

    /// Refuses the file if it would have more than the limit.
    void checkTriangles(std::uint64_t triangles) const;
    void checkNesting(std::uint32_t depth) const;

    void checkBytes(const std::filesystem::path& part, std::uint64_t bytes) const;

    /// Checks the size of the model or one of its companions, and allows the time to read it.
    void admit(const std::filesystem::path& part, std::uint64_t bytes) const;

    [[nodiscard]] std::uint64_t sizeOf(const std::filesystem::path& part) const;

    /// The whole of such a file, once it is admitted; or only its start.
    [[nodiscard]] std::string read(const std::filesystem::path& part, std::optional<std::size_t> firstBytes = {}) const;

    /// Returns its index.
    [[nodiscard]] std::uint32_t addNode(Node node);

    /// The object's mesh must be complete.
    void place(RawObject object);

    /// Adds a mesh, with a node and an object of its own.
    void placeAlone(const std::string& name, Mesh mesh, const glm::dmat4& transform, std::uint32_t parent = kNone);
};

/// The rotation that makes Y of this axis.
[[nodiscard]] glm::dmat3 turnUpright(UpAxis up);

/// Adds another mesh's vertices and triangles as one more surface.
void appendSurface(Mesh& mesh, Mesh part, std::uint32_t material);

/// From sRGB in [0, 1] to linear light.
[[nodiscard]] glm::vec3 linearFromSrgb(glm::vec3 colour);

}  // namespace hullwalk
