#pragma once

#include "app/workspace/workspace.h"

namespace hullwalk {

/// Replays how the selected volume grew.
void growthPanel(const Workspace& workspace, GrowthReplay& replay, Commands& commands);

}  // namespace hullwalk
