#pragma once

#include "core/volumes/clip_polygon.h"
#include "core/volumes/surface_index.h"

namespace hullwalk {

/// Of the reach; a cut leaves this rim on a triangle, so that no sliver remains.
inline constexpr float kBeyondSide = 0.02f;

/// One thread's proofs that points and polygons lie near a surface. It may fail to prove what is true, but never
/// proves what is not.
///
/// Distance to one triangle is convex, so a piece of a polygon is proven once all its corners are near the same
/// triangle. A piece that is not is cut along that triangle's sides, and what lies beyond them is proven in turn.
class DistanceProver {
public:
    /// A piece's corners as rows, for the vector tests.
    struct alignas(32) Corners {
        std::array<FloatBlock, 3> rows;
        std::uint32_t size;
    };

    explicit DistanceProver(const SurfaceIndex& surface) : surface_(surface) {}

    /// Each search begins beside `likelyTriangle`.
    [[nodiscard]] bool holds(glm::vec3 point, float reach, std::uint32_t likelyTriangle) const;
    [[nodiscard]] bool holds(const ClipPolygon& piece, float reach, std::uint32_t likelyTriangle);

private:
    const SurfaceIndex& surface_;
    std::vector<Corners> pending_;
};

}  // namespace hullwalk
