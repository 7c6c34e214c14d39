#pragma once

#include "core/geometry/incremental_hull.h"
#include "core/volumes/common/distance_prover.h"
#include "core/volumes/common/volume_set.h"
#include "core/volumes/compact/surroundings.h"

namespace hullwalk {

/// One thread's proofs that a hull stops a ball only within the tolerance of a real triangle, wherever the ball can
/// get. It may fail to prove what is true, but never proves what is not.
class PhantomProof {
public:
    /// A hull is proven in each of the placements, which must outlive the proof.
    PhantomProof(const Surroundings& surroundings, std::span<const Placement> placements, float tolerance)
        : surroundings_(surroundings), placements_(placements), near_(surroundings.surface()), tolerance_(tolerance) {}

    [[nodiscard]] float clearance() const { return surroundings_.clearance(); }

    /// Whether the ball is known to be somewhere in the box, in one of the placements.
    [[nodiscard]] bool hasAnchorIn(const Box& box) const;

    /// A quick test of a face, over the middle of its last side. Its corners go anticlockwise from outside.
    [[nodiscard]] bool mayHold(const Triangle& face);

    /// The hull of its first `provenPoints` must have been proven, and so must the hull of `added`. All the points must
    /// lie on the surface.
    [[nodiscard]] bool holds(const IncrementalHull& hull, std::size_t provenPoints, std::span<const glm::vec3> added);

private:
    struct Facet {
        std::uint32_t face;
        Triangle corners;
        glm::vec3 normal;
        float area;
        float tolerance;
    };

    [[nodiscard]] float toleranceOf(glm::vec3 faceNormal, float area) const;
    [[nodiscard]] bool isPhantomAt(glm::vec3 centre, float reach);
    [[nodiscard]] bool holdsOver(const ClipPolygon& centres, float reach, float error);
    [[nodiscard]] bool holdsAround(glm::vec3 from, glm::vec3 to, glm::vec3 left, glm::vec3 right);
    [[nodiscard]] bool sparesAnchors(const IncrementalHull& hull, const Placement& placement);
    [[nodiscard]] bool gatherFacets(const IncrementalHull& hull, const Placement& placement);
    [[nodiscard]] bool repeatsAMiss();
    [[nodiscard]] bool holdsOverFacets();
    [[nodiscard]] bool holdsAroundEdges(const IncrementalHull& hull, const Placement& placement);

    const Surroundings& surroundings_;
    std::span<const Placement> placements_;
    DistanceProver near_;
    float tolerance_;
    std::vector<std::uint8_t> provenIn_;  // for each point of the hull, a bit for each proven hull that has it
    std::vector<Facet> facets_;
    std::array<glm::vec3, 8> misses_{};  // the centres at which the latest proofs failed
    std::size_t failures_ = 0;
};

}  // namespace hullwalk
