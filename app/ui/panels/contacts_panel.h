#pragma once

#include "app/workspace/options.h"
#include "app/workspace/telemetry.h"

namespace hullwalk {

/// The probe, the volumes that its last step tested, what stopped it, and a log. A click on a volume selects it.
void contactsPanel(Workspace& workspace, const Telemetry& telemetry, MoveOptions& movement, ContactOptions& drawn);

}  // namespace hullwalk
