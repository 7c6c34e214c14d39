#pragma once

#include "app/workspace/workspace.h"

namespace hullwalk {

/// What each moving step costs, and what each kind of index would.
void timingsPanel(const Workspace& workspace, Commands& commands);

}  // namespace hullwalk
