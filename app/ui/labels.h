#pragma once

#include "app/render/view.h"
#include "app/ui/widgets/layout.h"
#include "app/workspace/options.h"

// Words over the view.

namespace hullwalk {

/// The figures of measurements, of the narrowest passage and of what blocks the way, each at its place in the picture.
void drawLabels(const Rectangle& place, const Camera& camera, const Workspace& workspace, const ToolOptions& tools);

/// Why the camera is blocked, with a button that makes the culprit passable.
void obstacleLine(const Rectangle& place, const Workspace& workspace, const Obstacle& obstacle, Requests& requests);

}  // namespace hullwalk
