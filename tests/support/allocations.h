#pragma once

#include <cstddef>

namespace hullwalk::test {

/// How often this program has called `new`, on any thread.
[[nodiscard]] std::size_t allocationsSoFar();

}  // namespace hullwalk::test
