#pragma once

#include "core/scene/scene.h"

// Painted by formulas. All but the paintings repeat every two metres.

namespace hullwalk::demo {

[[nodiscard]] Image floorTiles();
[[nodiscard]] Image planks();
[[nodiscard]] Image bricks();
[[nodiscard]] Image lawn();

/// Each number gives another picture.
[[nodiscard]] Image painting(int number);

}  // namespace hullwalk::demo
