#pragma once

#include <filesystem>

#include "core/base/progress.h"
#include "core/import/process/load_options.h"

namespace hullwalk {

/// Reads the file in a child process: see serveIfReader. Throws LoadError, or Cancelled if asked to.
[[nodiscard]] Model loadModel(const std::filesystem::path& file, const LoadOptions& options, Progress& progress);
[[nodiscard]] Model loadModel(const std::filesystem::path& file, const LoadOptions& options = {});

/// What the child does. Nothing guards this process against the file.
[[nodiscard]] Model readModelFile(const std::filesystem::path& file, const LoadOptions& options,
                                  const MeshesKnown& known = nullptr);

}  // namespace hullwalk
