#pragma once

#include <vector>

#include "core/motion/walk.h"

namespace hullwalk::test {

/// The feet of a walker at every spot of a grid that it can get to, found by really walking from spot to spot.
/// It takes no drop of more than a step, so each spot can also be left again.
[[nodiscard]] std::vector<glm::vec3> explore(Sweeper& sweeper, const WalkSettings& settings, glm::vec3 eye,
                                             float spacing = 0.12f);

}  // namespace hullwalk::test
