#pragma once

#include "app/workspace/workspace.h"

namespace hullwalk {

/// Where the chosen body can go, and the path to a point. Returns whether to save the plans.
[[nodiscard]] bool reachPanel(const Workspace& workspace, ToolOptions& tools, OverlayOptions& overlays,
                              Commands& commands);

}  // namespace hullwalk
