#pragma once

#include "app/workspace/options.h"

namespace hullwalk {

/// Each open model's size, unit, up axis and warnings. One click reads it again another way.
void modelsPanel(const Workspace& workspace, std::span<ModelPlacement> wanted, Requests& requests);

}  // namespace hullwalk
