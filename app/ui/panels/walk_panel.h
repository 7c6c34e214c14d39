#pragma once

#include "app/workspace/options.h"

namespace hullwalk {

/// The mode, the body, and what can be passed through.
void walkPanel(Workspace& workspace, MoveOptions& movement, Requests& requests);

/// A row of the usual bodies. Returns whether another was chosen.
bool chooseBody(WalkSettings& body);

}  // namespace hullwalk
