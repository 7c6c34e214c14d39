#pragma once

#include <array>

#include "core/base/math.h"

namespace hullwalk {

enum class Demo : std::uint8_t { Gallery, Maze, Balls, Swarm };

/// All in the order of Demo.
inline constexpr std::array<const char*, 4> kDemoNames{"gallery", "maze", "balls", "swarm"};
inline constexpr std::array<const char*, 4> kDemoTitles{"Gallery", "Maze", "Balls and boxes", "Swarm of hulls"};

}  // namespace hullwalk
