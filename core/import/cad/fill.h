#pragma once

#include "core/import/cad/shell.h"

namespace hullwalk::cad {

/// Which points the loops enclose, by how often they wind around them.
enum class Winding : std::uint8_t { Odd, NonZero };

/// Adds the facets that fill a flat face, anticlockwise around `normal`. The loops may be concave, touch or cross;
/// where they cross, a point is added.
void fill(Shell& shell, std::span<const Loop> loops, Point normal, Colour colour = 0, Winding winding = Winding::Odd);

/// The same, facing the way that the largest loop turns.
void fillFace(Shell& shell, std::span<const Loop> loops, Colour colour = 0);

/// Fills each ring of edges that have no partner, facing either way. The shell must be welded.
void closeHoles(Shell& shell);

/// The outline of the shadow that the shell casts along z, on the plane of its lowest point. Holes run clockwise.
[[nodiscard]] std::vector<Polyline> footprintOf(Shell shell);

}  // namespace hullwalk::cad
