#pragma once

#include "app/workspace/workspace.h"

namespace hullwalk {

/// The probe, the volumes that its last step tested, what stopped it, and a log. A click on a volume selects it.
void contactsPanel(const Workspace& workspace, MoveOptions& movement, ContactOptions& drawn, Commands& commands);

}  // namespace hullwalk
