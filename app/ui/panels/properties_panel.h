#pragma once

#include "app/workspace/workspace.h"

namespace hullwalk {

/// What the file says of the selected object, and of the wholes that it is a part of.
void propertiesPanel(const Workspace& workspace);

}  // namespace hullwalk
