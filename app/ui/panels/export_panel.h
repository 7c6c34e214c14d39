#pragma once

#include "core/export/export_volumes.h"

namespace hullwalk {

/// Returns whether to choose a file and export.
[[nodiscard]] bool exportPanel(ExportSettings& settings);

}  // namespace hullwalk
