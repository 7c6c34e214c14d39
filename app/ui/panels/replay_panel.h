#pragma once

#include "app/workspace/options.h"

namespace hullwalk {

/// Freezes the camera and goes back through its last steps, with each plane's test.
void replayPanel(const Workspace& workspace, const Telemetry& telemetry, StepReplay& replay);

}  // namespace hullwalk
