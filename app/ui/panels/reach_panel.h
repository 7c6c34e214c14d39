#pragma once

#include "app/workspace/options.h"

namespace hullwalk {

/// Where the chosen body can go, and the way to a point.
void reachPanel(Workspace& workspace, ToolOptions& tools, OverlayOptions& overlays, Requests& requests);

}  // namespace hullwalk
