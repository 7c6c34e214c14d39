#pragma once

#include "app/workspace/options.h"

namespace hullwalk {

/// The section plane, the storey filter, and measuring.
void toolsPanel(Workspace& workspace, ToolOptions& tools, glm::dvec3 eye);

}  // namespace hullwalk
