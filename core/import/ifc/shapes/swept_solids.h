#pragma once

#include "core/import/ifc/shapes/reading.h"

namespace hullwalk::ifc {

/// Of an extruded, revolved, swept or sectioned item or of a CSG primitive: a shell for each part of its profile.
/// Empty if the item is of another kind.
[[nodiscard]] std::vector<cad::Shell> sweptSolidOf(const Value& item, const Reading& in);

}  // namespace hullwalk::ifc
