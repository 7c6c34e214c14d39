#pragma once

#include <string>

#include "core/collision/sweeper.h"
#include "tests/support/random.h"
#include "tests/support/reference.h"

namespace hullwalk::test {

struct Way {
    Probe probe;
    glm::vec3 motion;
};

/// From open space towards a face, an edge or a corner of the surface, or just past it.
[[nodiscard]] Way aimedWay(Random& random, const Reference& surface, float radius, glm::vec3 axis = {});

/// What is wrong with getting this far along the way: "leak", "phantom", or nothing.
[[nodiscard]] std::string brokenPromise(const Reference& surface, const Way& way, float fraction, float tolerance);

}  // namespace hullwalk::test
