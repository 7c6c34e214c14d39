#pragma once

#include "core/base/math.h"

namespace hullwalk {

/// Where a rigid shape is: turned, and then moved.
struct Pose {
    glm::vec3 position{0};
    glm::mat3 rotation{1};

    [[nodiscard]] glm::vec3 outward(glm::vec3 point) const { return rotation * point + position; }
    [[nodiscard]] glm::vec3 inward(glm::vec3 point) const { return (point - position) * rotation; }

    /// The other pose, as seen from this one.
    [[nodiscard]] Pose inward(const Pose& other) const {
        return {inward(other.position), glm::transpose(rotation) * other.rotation};
    }

    [[nodiscard]] glm::mat4 matrix() const {
        glm::mat4 result(rotation);
        result[3] = {position, 1};
        return result;
    }
};

}  // namespace hullwalk
