#pragma once

#include <functional>

#include "core/import/process/load_options.h"

namespace hullwalk {

/// Calls `job` once for each index, on as many threads as the limits allow, and throws again what the first to fail
/// threw. A reader that finishes jobs is not hung, so each one renews its time, unless the limits fix that.
void runJobs(std::size_t jobs, const ImportLimits& limits, const std::function<void(std::size_t)>& job);

}  // namespace hullwalk
