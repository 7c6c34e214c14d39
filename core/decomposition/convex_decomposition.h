#pragma once

#include "core/decomposition/solid_cuts.h"

namespace hullwalk {

struct DecompositionSettings {
    std::size_t most = 16;
    float tolerance = 0.02f;  // m; it takes no more volumes than it needs to come this near
    float thickness = 0.01f;  // m, at least, of each
};

/// At most `most` engine hulls that together enclose the objects, with closed parts cut into solid pieces, each with
/// the gap that it reached. Runs on TBB's threads, and throws Cancelled if asked to.
[[nodiscard]] std::vector<FittedHull> convexDecomposition(std::span<const SceneObject> objects,
                                                          const DecompositionSettings& settings,
                                                          const Progress& progress);

}  // namespace hullwalk
