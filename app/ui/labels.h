#pragma once

#include "app/ui/widgets/layout.h"
#include "app/workspace/workspace.h"

// Words over the view.

namespace hullwalk {

/// The lengths of measurements and of the narrowest passage, each at its place in the picture.
void drawLabels(const Rectangle& place, const Workspace& workspace);

/// Why the camera is blocked, with a button that makes the culprit passable, unless that is all there is.
void obstacleLine(const Rectangle& place, const Workspace& workspace, const Obstacle& obstacle, Commands& commands);

}  // namespace hullwalk
