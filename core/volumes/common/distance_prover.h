#pragma once

#include "core/volumes/common/clip_polygon.h"
#include "core/volumes/common/surface_index.h"
#include "core/volumes/common/voxel_set.h"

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

    /// For a polygon that stands well off the surface.
    struct Offset {
        float distance;                    // m; where it is expected
        float reach;                       // m; what is to be proven
        const VoxelSet* within = nullptr;  // if given, what lies outside these needs no proof
        float margin = 0;                  // m; but only where it is this far outside
    };

    explicit DistanceProver(const SurfaceIndex& surface) : surface_(surface) {}

    /// Each search begins beside `likelyTriangle`.
    [[nodiscard]] bool holds(glm::vec3 point, float reach, std::uint32_t likelyTriangle) const;
    [[nodiscard]] bool holds(const ClipPolygon& piece, float reach, std::uint32_t likelyTriangle);

    /// The same, each beginning where the last one ended.
    [[nodiscard]] bool holds(glm::vec3 point, float reach);
    [[nodiscard]] bool holds(const ClipPolygon& piece, float reach);
    [[nodiscard]] bool holds(const ClipPolygon& piece, const Offset& offset);

    /// The latest point that a proof with an Offset found out of reach.
    [[nodiscard]] glm::vec3 lastMiss() const { return lastMiss_; }

private:
    void begin(const ClipPolygon& piece);

    const SurfaceIndex& surface_;
    std::uint32_t lastSpot_ = 0;
    glm::vec3 lastMiss_{0};
    std::vector<Corners> pending_;
};

}  // namespace hullwalk
