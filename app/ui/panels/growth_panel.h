#pragma once

#include "app/workspace/options.h"

namespace hullwalk {

/// Replays how the selected volume grew.
void growthPanel(const Workspace& workspace, GrowthReplay& replay, Requests& requests);

}  // namespace hullwalk
