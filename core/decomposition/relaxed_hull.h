#pragma once

#include "core/decomposition/cutting/distance_grid.h"
#include "core/geometry/polytope.h"

// Both functions move the vertices of `outer`, which encloses `hull`, and return a polytope that encloses it too. That
// is mostly better, but not always. They take a few milliseconds.

namespace hullwalk {

/// So that the vertices stand off the hull more evenly.
[[nodiscard]] Polytope relaxedHull(const Polytope& hull, const Polytope& outer);

/// So that the widest gap to the grid's mesh, which is `widest` to begin with, narrows.
[[nodiscard]] Polytope relaxedAtGaps(const Polytope& hull, const Polytope& outer, float widest,
                                     const DistanceGrid& grid);

}  // namespace hullwalk
