#pragma once

#include "core/geometry/convex_shape.h"

namespace hullwalk {

struct ManifoldPoint {
    glm::vec3 point;  // on the first shape
    float gap;        // m along the normal to the second
};

/// Up to four points that span the area in which two shapes touch, or soon may.
struct ContactManifold {
    glm::vec3 normal{kUp};  // unit, from the first towards the second
    std::array<ManifoldPoint, 4> points{};
    std::size_t size = 0;
};

/// The faces that look at each other across `nearest`, clipped to each other, and within `reach`. Where edges or
/// round parts meet, it is the nearest point alone.
[[nodiscard]] ContactManifold contactManifold(PlacedShape first, PlacedShape second, const Proximity& nearest,
                                              float reach);

/// Only what of the second shape lies over one face of the first, which may be nothing.
[[nodiscard]] ContactManifold manifoldOverFace(PlacedShape first, const ShapeFace& face, PlacedShape second,
                                               float reach);

}  // namespace hullwalk
