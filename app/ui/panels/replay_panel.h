#pragma once

#include "app/workspace/workspace.h"

namespace hullwalk {

/// Freezes the camera and goes back through its last steps, with each plane's test.
void replayPanel(const Workspace& workspace, StepReplay& replay);

}  // namespace hullwalk
