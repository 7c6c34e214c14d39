#pragma once

#include "app/ui/telemetry.h"

namespace hullwalk {

void timingsPanel(const Telemetry& telemetry);

}  // namespace hullwalk
