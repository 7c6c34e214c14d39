#pragma once

#include <string>

#include "core/motion/mover.h"

namespace hullwalk {

/// Why a body got nowhere.
struct Obstacle {
    enum class Kind : std::uint8_t { Solid, Headroom, Gap, Step, Slope };

    Kind kind;
    VolumeId volume;
    float found = 0;    // m, or degrees for a slope
    float limit = 0;    // the body's own figure
    glm::vec3 from{0};  // the two ends of what was measured
    glm::vec3 to{0};
};

/// For a step that began with the eye at `before`. Empty if it got a fair part of its way, as when it slid along a
/// wall.
[[nodiscard]] std::optional<Obstacle> findObstacle(const Sweeper& sweeper, const MoveSettings& settings,
                                                   const Mover& mover, glm::vec3 before, const MoveInput& input,
                                                   const MoveResult& result);

/// One line, such as "Beam 12: headroom 1.62 m, you are 1.75 m".
[[nodiscard]] std::string describe(const Obstacle& obstacle, const std::string& objectName);

}  // namespace hullwalk
