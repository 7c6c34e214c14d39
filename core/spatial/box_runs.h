#pragma once

#include "core/spatial/grid.h"

namespace hullwalk {

/// Appends the ids of the box at `place` and of each box that overlaps it, lower id first. A run is a first place and
/// an end.
using RunTest = void (*)(std::span<const Box> boxes, const BoxArrays& sorted, std::uint32_t place,
                         std::span<const glm::uvec2> runs, std::vector<glm::uvec2>& pairs);

[[nodiscard]] RunTest runTest(DataPath path);

}  // namespace hullwalk
