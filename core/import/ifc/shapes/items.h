#pragma once

#include "core/import/cad/csg.h"
#include "core/import/ifc/shapes/reading.h"

namespace hullwalk::ifc {

/// Of some IfcRepresentationItem. Curves, points and text add nothing. Throws only TooDeep, or LoadError past a limit.
[[nodiscard]] Solids solidsOf(std::span<const Value> items, const Reading& in);

/// From an IfcMappedItem's source to its use.
[[nodiscard]] glm::dmat4 mappingOf(const Value& item, const Reading& in);

/// Takes the tools from each of the shells.
void subtract(Solids& solids, std::span<const cad::Tool> tools);

}  // namespace hullwalk::ifc
