#pragma once

#include <functional>

#include "core/import/ifc/step_file.h"

namespace hullwalk {

/// Rewrites what IFC++ drops or misreads into older entities of the same shape: curves and faces given by index,
/// the extra attributes of IFC4X3, and its new kinds of element. `isKnown` tells whether IFC++ has an entity type.
/// Returns the true class of each element that now passes for a proxy.
[[nodiscard]] std::map<int, std::string> repairIfc(StepFile& file,
                                                   const std::function<bool(const std::string&)>& isKnown);

}  // namespace hullwalk
