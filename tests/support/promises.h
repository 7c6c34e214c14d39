#pragma once

#include <string>

#include "core/collision/sweeper.h"
#include "tests/support/random.h"
#include "tests/support/reference.h"

namespace hullwalk::test {

struct Sweep {
    Probe probe;
    glm::vec3 motion;
};

/// From open space towards a face, an edge or a corner of the surface, or just past it.
[[nodiscard]] Sweep aimedSweep(Random& random, const Reference& surface, float radius, glm::vec3 axis = {});

/// What is wrong with getting this far along the sweep: "leak", "phantom", or nothing.
[[nodiscard]] std::string brokenPromise(const Reference& surface, const Sweep& sweep, float fraction, float tolerance);

}  // namespace hullwalk::test
