#pragma once

#include <vector>

#include "core/motion/walk.h"

namespace hullwalk {

/// The two sides of a passage.
struct Passage {
    glm::vec3 left{0};
    glm::vec3 right{0};
    float width = kInfinity;  // m
};

/// A way on foot, which the real walker has gone.
struct Footpath {
    std::vector<glm::vec3> eyes;  // to be walked to in straight lines, from the start to the goal
    float length = 0;             // m
    Passage narrowest;            // of no finite width, if it is all in the open
};

/// The feet of a walker that stands below the eye, or just beside it. Throws Error, which says that `what` is no place
/// to stand.
[[nodiscard]] glm::vec3 groundBelow(const Sweeper& sweeper, const WalkSettings& body, glm::vec3 eye, const char* what);

/// Between two points on the ground. Throws Error if there is none, or Cancelled if asked to.
[[nodiscard]] Footpath findFootpath(const Sweeper& original, const WalkSettings& body, glm::vec3 start, glm::vec3 goal,
                                    Progress& progress);

}  // namespace hullwalk
