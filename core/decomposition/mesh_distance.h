#pragma once

#include <vector>

#include "core/geometry/polytope.h"
#include "core/scene/scene.h"
#include "core/spatial/bvh8.h"

namespace hullwalk {

/// A point of a volume, and how far it is from the real surface.
struct Gap {
    float distance = 0;
    glm::vec3 point{0};
};

/// Measures how far volumes stand off the triangles of some objects. The inside of a closed part counts as its own
/// surface does, whatever the winding. Any thread may query it.
class MeshDistance {
public:
    /// Nothing tells a room drawn as one box from a crate. With `Hollow`, a closed part is a room from about the size
    /// of a cube of 2 m.
    enum class Rooms : std::uint8_t { Hollow, Solid };

    MeshDistance(std::span<const SceneObject> objects, Rooms rooms);

    [[nodiscard]] std::span<const Triangle> triangles() const { return triangles_; }

    [[nodiscard]] bool isInside(glm::vec3 point) const;

    struct Nearest {
        float distance = kInfinity;
        std::uint32_t triangle = kNone;
    };

    /// To the surface, also from inside.
    [[nodiscard]] Nearest nearest(glm::vec3 point) const;

    struct Search {
        float precision;       // m
        float openRadius;      // m; a hollow in the volume counts as a gap only if a ball of this size fits it
        int mostPieces = 400;  // for each face on average; the widest found by then is the answer
    };

    /// The point of the volume that is farthest from the surface, found by branch and bound over its faces.
    [[nodiscard]] Gap widestGap(const Polytope& volume, const Search& search) const;

private:
    struct Part {
        bool solid = false;
        bool wound = false;  // all its triangles agree on which side is out
    };

    void add(const SceneObject& object, Rooms rooms);

    std::vector<Triangle> triangles_;
    std::vector<TriangleFrame> frames_;
    std::vector<std::uint32_t> partOf_;
    std::vector<Part> parts_;
    Bvh8 tree_;
};

}  // namespace hullwalk
