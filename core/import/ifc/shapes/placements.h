#pragma once

#include "core/import/ifc/shapes/reading.h"

namespace hullwalk::ifc {

/// From an IfcObjectPlacement, whether local, on a grid or along a curve, to the world. Nothing is the identity.
[[nodiscard]] glm::dmat4 placementOf(const Value& placement, const Reading& in);

/// The grid of each axis, for ShapeSource.
[[nodiscard]] std::unordered_map<std::uint32_t, Value> gridsOf(const StepFile& file);

}  // namespace hullwalk::ifc
