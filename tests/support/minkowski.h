#pragma once

#include "core/geometry/convex_shape.h"
#include "tests/support/random.h"

namespace hullwalk::test {

/// A sphere, a capsule, a box, or a hull that may be flat or a needle; about `size` across.
[[nodiscard]] ConvexShape randomShape(Random& random, float size);

/// The signed distance between two shapes, from the hull of all differences of their vertices. It shares only the
/// hull builder with the product.
[[nodiscard]] float gapByDifference(PlacedShape first, PlacedShape second);

/// The gap between the shapes' shadows on a unit direction, from all their vertices.
[[nodiscard]] float gapOfShadows(PlacedShape first, PlacedShape second, glm::vec3 direction);

}  // namespace hullwalk::test
