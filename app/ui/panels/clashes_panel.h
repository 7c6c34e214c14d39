#pragma once

#include "app/workspace/options.h"

namespace hullwalk {

/// The objects that touch or overlap, the deepest first. A click flies there.
void clashesPanel(Workspace& workspace, float& leastDepth, Requests& requests);

}  // namespace hullwalk
