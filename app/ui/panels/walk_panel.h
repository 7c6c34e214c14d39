#pragma once

#include "app/workspace/workspace.h"

namespace hullwalk {

/// The mode, the body, and what can be passed through.
void walkPanel(const Workspace& workspace, MoveOptions& movement, Commands& commands);

/// A row of the usual bodies. Returns whether another was chosen.
bool chooseBody(WalkSettings& body);

}  // namespace hullwalk
