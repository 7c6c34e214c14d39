#pragma once

#include "app/ui/options.h"

namespace hullwalk {

/// Replays how the selected volume grew.
void growthPanel(const Workspace& workspace, GrowthReplay& replay, Requests& requests);

}  // namespace hullwalk
