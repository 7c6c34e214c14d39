#pragma once

#include "core/geometry/box.h"

namespace hullwalk {

/// All that lies within `radius` of the segment from `position` to `position + axis`: a point, a ball or a capsule.
struct Probe {
    glm::vec3 position{0};
    float radius = 0;
    glm::vec3 axis{0};

    [[nodiscard]] Box bounds() const {
        return {position + glm::min(axis, 0.0f) - radius, position + glm::max(axis, 0.0f) + radius};
    }

    [[nodiscard]] Probe at(glm::vec3 place) const { return {place, radius, axis}; }
};

}  // namespace hullwalk
