#pragma once

#include "app/workspace/workspace.h"

namespace hullwalk {

/// The section plane, the storey filter, and measuring.
void toolsPanel(const Workspace& workspace, ToolOptions& tools, Commands& commands);

}  // namespace hullwalk
