#pragma once

#include <span>

#include "core/base/math.h"

namespace hullwalk {

/// The points T with N·T + d = 0. The normal has unit length and points out of the volume.
struct Plane {
    glm::vec3 normal;
    float d;

    [[nodiscard]] float distance(glm::vec3 point) const { return glm::dot(normal, point) + d; }
    [[nodiscard]] Plane flipped() const { return {-normal, -d}; }
};

/// The plane with this normal that touches the points and has them all behind it.
[[nodiscard]] inline Plane supportingPlane(glm::vec3 normal, std::span<const glm::vec3> points) {
    float reach = -kInfinity;
    for (const glm::vec3& point : points)
        reach = std::max(reach, glm::dot(normal, point));
    return {normal, -reach};
}

}  // namespace hullwalk
