#pragma once

#include "core/base/math.h"

namespace hullwalk {

/// From a convex body to the segment at the heart of a probe.
struct Separation {
    float distance;    // 0 where the segment reaches into the body; the rest then means nothing
    glm::vec3 normal;  // unit, from the body towards the segment
    glm::vec3 point;   // the body's nearest
};

struct ConvexHit {
    float fraction;
    Separation separation;
};

/// What a sweep must know about a body beyond its shape.
struct ConvexMargins {
    float resolution;  // m; the coarser of the body's and the motion's
    float rounding;    // m; see Polytope
};

}  // namespace hullwalk
