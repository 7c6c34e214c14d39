#pragma once

#include "app/ui/options.h"

namespace hullwalk {

/// The mode, the body, and what can be passed through.
void walkPanel(Workspace& workspace, MoveOptions& movement, Requests& requests);

}  // namespace hullwalk
