#pragma once

#include "core/import/ifc/shapes/reading.h"

namespace hullwalk::ifc {

/// The corners of an I, L, T, U, C or Z section or of a crane rail, about the middle of its bounding box.
[[nodiscard]] std::vector<cad::RoundCorner> steelSectionOf(const Value& profile, const Reading& in);

}  // namespace hullwalk::ifc
