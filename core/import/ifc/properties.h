#pragma once

#include "core/import/ifc/units.h"

namespace hullwalk::ifc {

/// Of an IfcPropertySet or an IfcElementQuantity, with each value as text and with its unit. Other sets are empty.
/// Throws cad::ShapeError if it is damaged.
[[nodiscard]] PropertySet propertySetOf(const Value& set, const Units& units);

}  // namespace hullwalk::ifc
