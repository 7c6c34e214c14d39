#pragma once

#include <functional>

#include "core/base/progress.h"
#include "core/import/process/limits.h"
#include "core/scene/scene.h"

namespace hullwalk {

/// Runs `read` in a child process, within the limits on time and memory, and returns its model. A crash, a hang or
/// a runaway allocation there is a LoadError here, and cancelling ends the child at once.
[[nodiscard]] Model readInChild(const std::filesystem::path& file, const ImportLimits& limits, Progress& progress,
                                const std::function<Model()>& read);

/// In such a child, gives the reader the time for this many more bytes. Elsewhere it does nothing.
void allowTimeFor(std::uint64_t bytes);

/// In such a child, leaves the reader at least the time that it began with.
void renewTime();

}  // namespace hullwalk
