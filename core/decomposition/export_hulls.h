#pragma once

#include "core/decomposition/convex_decomposition.h"
#include "core/volumes/common/volume_set.h"

namespace hullwalk {

struct ObjectHull {
    std::uint32_t object;
    Polytope hull;
    std::optional<float> gap;  // m, where it was measured
};

// Each gives the hulls in the order of their objects.

[[nodiscard]] std::vector<ObjectHull> hullsAsTheyAre(const VolumeSet& volumes);

/// The same, as `engineHulls` makes them. Runs on TBB's threads; throws Cancelled if asked to.
[[nodiscard]] std::vector<ObjectHull> hullsForEngines(const VolumeSet& volumes, const EngineLimits& limits,
                                                      float standOff, Progress& progress);

/// m; the gap that is near enough for a prop unless another is wanted. It is a share of the prop's length, which unlike
/// the diagonal of its bounds is the same however it is turned.
[[nodiscard]] float propTolerance(const Scene& prop);

/// `convexDecomposition` for each object.
[[nodiscard]] std::vector<ObjectHull> fewHullsEach(const Scene& scene, const DecompositionSettings& settings,
                                                   Progress& progress);

/// `convexDecomposition` for the objects taken as one, which counts as the first.
[[nodiscard]] std::vector<ObjectHull> fewHullsForAll(const Scene& scene, const DecompositionSettings& settings,
                                                     Progress& progress);

/// Fills in the gaps that are missing, with all of the scene taken as solid.
void measureGaps(const Scene& scene, std::span<ObjectHull> hulls, float tolerance, Progress& progress);

/// Closed, and wound anticlockwise from outside, in scene coordinates. A segment is one triangle without area.
[[nodiscard]] Mesh meshOfHull(const Polytope& hull);

}  // namespace hullwalk
