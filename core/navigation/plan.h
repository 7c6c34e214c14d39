#pragma once

#include <vector>

#include "core/collision/sweeper.h"

namespace hullwalk {

/// Where one volume passes through a level plane: a convex outline in x and z, which may be a segment.
struct PlanCut {
    std::vector<glm::vec2> outline;
    std::uint32_t object;
};

/// The cuts of all volumes within `reach` of the point, at its height.
[[nodiscard]] std::vector<PlanCut> cutPlan(const CollisionWorld& world, glm::vec3 centre, float reach);

struct FanSettings {
    int rays = 300;
    float degrees = 120;  // below 180, or the view has no flat picture
    float range = 60;     // m
};

struct FanRay {
    glm::vec3 end;
    float angle;  // radians to the right of straight ahead
    float depth;  // m along the middle of the fan, not along the ray, which would bend walls like a fish-eye lens
    std::optional<SweepHit> hit;
};

/// Level rays from left to right, evenly spaced in angle.
[[nodiscard]] std::vector<FanRay> castFan(const Sweeper& sweeper, glm::vec3 from, float yaw,
                                          const FanSettings& settings);

}  // namespace hullwalk
