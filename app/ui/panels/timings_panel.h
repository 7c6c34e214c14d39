#pragma once

#include "app/workspace/telemetry.h"

namespace hullwalk {

void timingsPanel(const Telemetry& telemetry);

}  // namespace hullwalk
