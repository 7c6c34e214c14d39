#pragma once

#include "core/base/math.h"

namespace hullwalk {

/// From a convex polytope to the segment at the heart of a probe.
struct Separation {
    float distance;    // 0 where the segment reaches into the polytope; the rest then means nothing
    glm::vec3 normal;  // unit, from the polytope towards the segment
    glm::vec3 point;   // the polytope's nearest
};

/// The tests return values of this kind in place of a std::optional, which g++ copies through memory in pieces of
/// unequal size. The processor stalls on each such copy.
inline constexpr Separation kUnknownSeparation{-1, {}, {}};

struct ConvexHit {
    float fraction;
    Separation separation;
};

inline constexpr ConvexHit kConvexMiss{kInfinity, kUnknownSeparation};

/// What a sweep must know about a polytope beyond its shape.
struct ConvexMargins {
    float resolution;  // m; the coarser of the polytope's and the motion's
    float rounding;    // m; see Polytope
};

}  // namespace hullwalk
