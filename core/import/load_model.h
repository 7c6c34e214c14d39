#pragma once

#include <filesystem>

#include "core/base/progress.h"
#include "core/import/common/load_options.h"

namespace hullwalk {

/// Reads the file in a child process. Throws LoadError, or Cancelled if asked to.
[[nodiscard]] Model loadModel(const std::filesystem::path& file, const LoadOptions& options, Progress& progress);
[[nodiscard]] Model loadModel(const std::filesystem::path& file, const LoadOptions& options = {});

/// Whether the name ends as a model's does.
[[nodiscard]] bool looksLikeModel(const std::filesystem::path& file);

}  // namespace hullwalk
