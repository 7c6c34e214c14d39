#pragma once

#include <vector>

#include "core/decomposition/common/mesh_interior.h"
#include "core/geometry/polytope.h"

namespace hullwalk {

/// A point of a volume, and how far it is from the real surface.
struct Gap {
    float distance = 0;
    glm::vec3 point{0};
};

/// Measures how far volumes stand off the triangles of some objects. The inside of a solid part counts as its
/// surface does. Any thread may query it.
class MeshDistance {
public:
    explicit MeshDistance(MeshInterior interior);

    [[nodiscard]] std::span<const Triangle> triangles() const { return interior_.triangles(); }
    [[nodiscard]] const BoxTree& tree() const { return interior_.tree(); }
    [[nodiscard]] double openShare() const { return interior_.openShare(); }
    [[nodiscard]] bool isInside(glm::vec3 point) const { return interior_.contains(point); }
    [[nodiscard]] bool isNearAHole(glm::vec3 point, float reach) const { return interior_.isNearAHole(point, reach); }

    [[nodiscard]] const TriangleFrame& frameOf(std::uint32_t triangle) const { return frames_[triangle]; }

    [[nodiscard]] float distanceTo(std::uint32_t triangle, glm::vec3 point) const {
        return std::sqrt(frames_[triangle].distanceSquared(point));
    }

    struct Nearest {
        float distance = kInfinity;
        std::uint32_t triangle = kNone;
    };

    /// To the surface, also from inside. The search ends at any triangle that is nearer than `enough`.
    [[nodiscard]] Nearest nearest(glm::vec3 point, float enough = 0) const;

    /// The distance to the surface if the point is outside and farther than `least`, and else `least`.
    [[nodiscard]] float gapAt(glm::vec3 point, float least) const;

    struct Search {
        float precision;         // m
        float openRadius;        // m; a hollow in the volume counts as a gap only if a ball of this size fits it
        int mostPieces = 400;    // for each face on average; the widest found by then is the answer
        float least = 0;         // m; a narrower gap is given as this
        float most = kInfinity;  // m; the search may end at any gap that is wider
    };

    /// The point of the volume that is farthest from the surface, found by branch and bound over its faces.
    [[nodiscard]] Gap widestGap(const Polytope& volume, const Search& search) const;

    /// The same on some faces alone. `widest` is the answer unless they have a wider gap.
    [[nodiscard]] Gap widestGapOn(std::span<const Triangle> faces, const Search& search, Gap widest) const;

private:
    MeshInterior interior_;
    std::vector<TriangleFrame> frames_;
};

}  // namespace hullwalk
