#pragma once

#include <vector>

#include "core/decomposition/common/closure.h"
#include "core/scene/scene.h"
#include "core/spatial/bvh8.h"

namespace hullwalk {

/// Nothing tells a room drawn as one box from a crate.
enum class Rooms : std::uint8_t {
    Hollow,  // a closed part is a room from about the size of a cube of 2 m; a smaller mesh is taken as for Solid
    Solid,   // all closed parts are solid, and so is a mesh that has only small holes and cracks
};

/// Some meshes' triangles, and which points they enclose, whatever the winding. Any thread may query it.
class MeshInterior {
public:
    /// Of all the objects but the colliders.
    MeshInterior(std::span<const SceneObject> objects, Rooms rooms);

    /// Of one shape, taken as solid.
    explicit MeshInterior(const WeldedMesh& mesh);

    [[nodiscard]] std::span<const Triangle> triangles() const { return triangles_; }
    [[nodiscard]] const BoxTree& tree() const { return tree_; }

    /// Whether it is inside some solid part. A cavity in that counts as inside.
    [[nodiscard]] bool contains(glm::vec3 point) const;

    /// Whether the inside may end within `reach` of the point with no triangle to bound it.
    [[nodiscard]] bool isNearAHole(glm::vec3 point, float reach) const {
        return !partsWithHolesNear(point, reach).empty();
    }

    /// Whether all the triangles are one solid part, and agree on which side is out.
    [[nodiscard]] bool isOneSolid() const { return parts_.size() == 1 && parts_[0].solid && parts_[0].wound; }

    /// Triangles that close the holes of the solid parts. There are none for a part whose rims are those of cracks.
    [[nodiscard]] std::vector<Triangle> caps() const;

    /// Of the area; what belongs to no solid part.
    [[nodiscard]] double openShare() const;

    /// From and to which heights the upright line through a point lies in material. Overlapping parts count once, and
    /// a part that is wound the other way within another is a cavity. Nothing where the line passes through a hole.
    [[nodiscard]] std::optional<std::vector<glm::dvec2>> materialAlong(glm::vec3 point) const;

private:
    struct Part {
        bool solid = false;
        bool wound = false;  // all its triangles agree on which side is out
        bool closed = false;
        Rim rim;
        double area = 0;
    };

    struct Crossing {
        double place;  // along the line, from the point
        std::uint32_t part;
        int sign;  // by the triangle's winding
    };

    void add(const WeldedMesh& mesh, Rooms rooms);
    void finish();
    void testForLeaks(std::uint32_t part, std::span<const std::uint32_t> triangles);

    /// The sum of the signs of a line's crossings with one part, which lies in `bounds`. The direction is a unit
    /// vector.
    [[nodiscard]] int balanceAlong(glm::dvec3 point, glm::vec3 direction, std::uint32_t part, const Box& bounds) const;

    [[nodiscard]] std::vector<std::uint32_t> partsWithHolesNear(glm::vec3 point, float reach) const;

    /// Those of solid parts, with the line through the point along an axis.
    [[nodiscard]] std::vector<Crossing> crossings(glm::vec3 point, int axis) const;

    /// Whether the point is in one part, which `upright` has the crossings of.
    [[nodiscard]] bool encloses(std::uint32_t index, std::span<const Crossing> upright, glm::vec3 point) const;

    std::vector<Triangle> triangles_;
    std::vector<std::uint32_t> partOf_;
    std::vector<Part> parts_;
    Bvh8 tree_;
    std::vector<std::pair<RimLoop, std::uint32_t>> holes_;  // of the solid parts, with the part of each
    Bvh8 holeTree_;
};

}  // namespace hullwalk
