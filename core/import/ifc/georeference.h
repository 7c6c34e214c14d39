#pragma once

#include "core/import/ifc/shapes/reading.h"

namespace hullwalk::ifc {

/// From an IfcMapConversion, an IfcRigidOperation, or the property set that stands for the first in IFC2x3. Throws
/// cad::ShapeError if that is damaged.
[[nodiscard]] std::optional<Georeference> georeferenceOf(const Reading& in);

}  // namespace hullwalk::ifc
