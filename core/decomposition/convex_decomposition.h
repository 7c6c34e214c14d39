#pragma once

#include "core/base/progress.h"
#include "core/decomposition/hull_fitter.h"

namespace hullwalk {

struct DecompositionSettings {
    std::size_t most = 16;
    float gap = 0.02f;  // m; it takes no more hulls than it needs to come this near
    EngineLimits limits;
};

/// By how much `convexDecomposition` advances its progress.
inline constexpr std::size_t kDecompositionWork = 1000;

/// At most `most` engine hulls that together enclose the objects, taken as one mesh, with its closed and nearly closed
/// parts filled. Runs on TBB's threads, and throws Cancelled if asked to.
[[nodiscard]] std::vector<FittedHull> convexDecomposition(std::span<const SceneObject> objects,
                                                          const DecompositionSettings& settings, Progress& progress);

}  // namespace hullwalk
