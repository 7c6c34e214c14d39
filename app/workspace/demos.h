#pragma once

#include <array>
#include <filesystem>

#include "core/base/math.h"

namespace hullwalk {

enum class Demo : std::uint8_t { Gallery, Maze, Balls, Swarm };

/// All in the order of Demo.
inline constexpr std::array<const char*, 4> kDemoNames{"gallery", "maze", "balls", "swarm"};
inline constexpr std::array<const char*, 4> kDemoTitles{"Gallery", "Maze", "Balls and boxes", "Swarm of hulls"};

/// Found from the program's own place. Throws Error if it is not there.
[[nodiscard]] std::filesystem::path demoFile(Demo demo = Demo::Gallery);

/// Where a visit to the gallery begins, and what it looks at.
inline constexpr glm::dvec3 kDemoEye{-7.6, 1.65, 2.6};
inline constexpr glm::dvec3 kDemoTarget{2, 2.5, -1.2};

}  // namespace hullwalk
