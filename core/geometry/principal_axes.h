#pragma once

#include <span>

#include "core/base/math.h"

namespace hullwalk {

/// The directions in which the points spread, as the columns of a rotation. There must be at least one point.
[[nodiscard]] glm::mat3 principalAxes(std::span<const glm::vec3> points);

[[nodiscard]] glm::vec3 meanOf(std::span<const glm::vec3> points);

/// Of the ball around their mean that holds them.
[[nodiscard]] float radiusOf(std::span<const glm::vec3> points);

}  // namespace hullwalk
