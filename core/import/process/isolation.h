#pragma once

#include "core/base/progress.h"
#include "core/import/process/load_options.h"

// A file is read in a process of its own, within the limits on time and memory. A crash, a hang or a
// runaway allocation there is a LoadError here, and cancelling ends it at once.
namespace hullwalk {

using ReadFunction = Model (*)(const std::filesystem::path& file, const LoadOptions& options, const MeshesKnown& known);

/// Starts a reader, and returns its model.
[[nodiscard]] Model readInChild(const std::filesystem::path& file, const LoadOptions& options, Progress& progress);

/// A program that can be a reader calls this first. If it was started as a reader, it reads and never returns.
void serveIfReader(std::span<char* const> arguments, ReadFunction read);

}  // namespace hullwalk
