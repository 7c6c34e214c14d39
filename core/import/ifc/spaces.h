#pragma once

#include "core/import/ifc/bodies.h"
#include "core/import/ifc/hierarchy.h"

namespace hullwalk::ifc {

/// From the lowest up.
void addStoreys(const ShapeSource& shapes, Hierarchy& hierarchy, Import& import);

/// A space's outline is that of its body from above, or else its footprint's curves.
void addSpaces(const ShapeSource& shapes, const Bodies& bodies, Hierarchy& hierarchy, Import& import);

}  // namespace hullwalk::ifc
