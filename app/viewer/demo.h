#pragma once

#include <filesystem>

#include "app/workspace/demos.h"

namespace hullwalk {

/// Found from the program's own place. Throws Error if it is not there.
[[nodiscard]] std::filesystem::path demoFile(Demo demo = Demo::Gallery);

/// Where a visit to the gallery begins, and what it looks at.
inline constexpr glm::dvec3 kDemoEye{-7.6, 1.65, 2.6};
inline constexpr glm::dvec3 kDemoTarget{2, 2.5, -1.2};

}  // namespace hullwalk
