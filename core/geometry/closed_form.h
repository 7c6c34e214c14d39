#pragma once

#include "core/geometry/support.h"

namespace hullwalk {

[[nodiscard]] inline bool hasClosedForm(const ConvexShape& first, const ConvexShape& second) {
    return first.kind != ShapeKind::Hull && second.kind != ShapeKind::Hull;
}

/// Between spheres, capsules and boxes, with no search. For two boxes that are apart, the gap is that on their best
/// separating axis, which can be less than their distance.
[[nodiscard]] Proximity closedForm(PlacedShape first, PlacedShape second, const SupportLoops& loops);

}  // namespace hullwalk
