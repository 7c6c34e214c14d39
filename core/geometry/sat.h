#pragma once

#include "core/geometry/support.h"

// The separating axis test in three dimensions. Each function finds the axis with the widest gap. Where the shapes
// overlap, that is the shortest move that parts them; where they are apart, it is at most their distance.

namespace hullwalk {

/// Tries each face's normal, and each pair of edges that can meet. It is exact for flat shapes too, and slow.
[[nodiscard]] Proximity separatingAxis(PlacedShape first, PlacedShape second, const SupportLoops& loops);

struct BoxAxis {
    float gap;
    glm::vec3 normal;  // unit, from the first towards the second
};

/// Of the fifteen axes. If a face's gives a gap of over `enough`, the edges are not tried.
[[nodiscard]] BoxAxis separatingAxis(const OrientedBox& first, const OrientedBox& second, float enough = kInfinity);

/// The point of the first shape at which the two meet across this slab, for those tests that give only an axis.
[[nodiscard]] Proximity meetingAcross(PlacedShape first, PlacedShape second, BoxAxis axis, const SupportLoops& loops);

}  // namespace hullwalk
