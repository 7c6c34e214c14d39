#pragma once

#include "app/workspace/workspace.h"

namespace hullwalk {

/// Viewpoints and routes: keep, name, edit and play them.
void toursPanel(const Workspace& workspace, Commands& commands);

}  // namespace hullwalk
