#pragma once

#include "core/import/cad/shell.h"

namespace hullwalk::cad {

/// A convex piece of a facet that a Boolean operation has kept.
struct Fragment {
    Polyline corners;  // anticlockwise around the normal
    Point normal;      // unit
    Colour colour;
};

/// Adds the fragments to the facets that stayed whole. Those in one plane are merged and filled anew, so that a cut
/// leaves neither needless points nor T-junctions.
[[nodiscard]] Shell stitch(Shell whole, std::span<const Fragment> fragments);

}  // namespace hullwalk::cad
