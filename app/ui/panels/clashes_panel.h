#pragma once

#include "app/workspace/workspace.h"

namespace hullwalk {

/// The objects that touch or overlap, the deepest first. A click flies there.
void clashesPanel(const Workspace& workspace, float& leastDepth, Commands& commands);

}  // namespace hullwalk
