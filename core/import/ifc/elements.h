#pragma once

#include "core/import/ifc/bodies.h"
#include "core/import/ifc/hierarchy.h"

namespace hullwalk::ifc {

/// Adds an object for each of these products that is solid and has a body, and warns of what is not as the file says.
void addElements(std::span<const Value> products, const Relations& relations, const Bodies& bodies,
                 Hierarchy& hierarchy, Import& import);

}  // namespace hullwalk::ifc
