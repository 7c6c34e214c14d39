#pragma once

#include "app/ui/workspace.h"
#include "core/base/debug_draw.h"

namespace hullwalk {

/// The small things that change often, such as the chosen clash.
void drawFindings(DebugDraw& draw, DebugDraw& onTop, const Workspace& workspace);

}  // namespace hullwalk
