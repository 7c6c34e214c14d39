#pragma once

#include "core/import/load_model.h"

namespace hullwalk::test {

/// The tests' reader. It reads as the program's does, but for a name that ends in .crash, .hang, .hog, .nonsense or
/// .killed. One that hangs first writes its process id to the file, and one that is killed is saving the file.
[[nodiscard]] Model readOrMisbehave(const std::filesystem::path& file, const LoadOptions& options);

}  // namespace hullwalk::test
