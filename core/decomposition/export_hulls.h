#pragma once

#include "core/decomposition/convex_decomposition.h"
#include "core/volumes/volume_set.h"

namespace hullwalk {

struct ObjectHull {
    std::uint32_t object;
    Polytope hull;
    std::optional<float> gap;  // m, where it was measured
};

// Each gives the hulls in the order of their objects.

[[nodiscard]] std::vector<ObjectHull> hullsAsTheyAre(const VolumeSet& volumes);

/// The same, made fit for an engine. Runs on TBB's threads; throws Cancelled if asked to.
[[nodiscard]] std::vector<ObjectHull> hullsForEngines(const VolumeSet& volumes, float thickness, Progress& progress);

/// `convexDecomposition` for each object.
[[nodiscard]] std::vector<ObjectHull> fewHullsEach(const Scene& scene, const DecompositionSettings& settings,
                                                   Progress& progress);

}  // namespace hullwalk
