#pragma once

#include "core/import/load_model.h"

namespace hullwalk::test {

/// The tests' reader. It reads as the program's does, but for a name that ends in .crash, .hang, .hog, .nonsense,
/// .shrinks or .killed. One that hangs first writes its process id to the file, and one that is killed is saving the
/// file. For .fickle it announces three large meshes and sends a small and a large one; for .stray that ends in a bad
/// index, and for .nan in a bad position.
[[nodiscard]] Model readOrMisbehave(const std::filesystem::path& file, const LoadOptions& options,
                                    const MeshesKnown& known);

/// Options with which that reader is used.
[[nodiscard]] inline LoadOptions faulty(const ImportLimits& limits = {}) {
    return {.limits = limits, .reader = "/proc/self/exe"};
}

}  // namespace hullwalk::test
