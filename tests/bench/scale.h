#pragma once

#include "core/scene/scene.h"
#include "tests/bench/results.h"

namespace hullwalk::bench {

inline constexpr std::size_t kMillion = 1'000'000;

/// Tiles the model to one and to ten million triangles, and reports how soon one can move, what the cache saves, and
/// how time and memory grow. It writes over a gigabyte to the temporary folder.
void timeScale(const Model& tile, int rounds, const Report& report);

}  // namespace hullwalk::bench
