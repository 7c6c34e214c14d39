#pragma once

#include <algorithm>

#include "core/geometry/polytope.h"

namespace hullwalk::test {

inline bool holds(const Polytope& hull, glm::vec3 point) {
    return std::ranges::all_of(hull.planes,
                               [&](const Plane& plane) { return plane.distance(point - hull.centroid) < 1e-4f; });
}

}  // namespace hullwalk::test
