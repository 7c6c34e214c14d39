#pragma once

#include <algorithm>

#include "core/geometry/distance.h"

namespace hullwalk {

/// A triangle that stands on its longest side.
struct FlatFace {
    glm::vec3 origin{0};
    glm::vec3 along{0};
    glm::vec3 up{0};
    float length = 0;
    glm::vec2 apex{0};

    explicit FlatFace(Triangle corners) {
        const glm::vec3 sides = squaredSidesOf(corners);
        const auto first = static_cast<std::size_t>(largestAxis(sides));
        origin = corners[first];
        length = std::sqrt(largest(sides));
        along = unitOr(corners[(first + 1) % 3] - origin, {});
        const glm::vec3 third = corners[(first + 2) % 3] - origin;
        apex.x = glm::dot(third, along);
        up = unitOr(third - apex.x * along, {});
        apex.y = glm::dot(third, up);
    }

    [[nodiscard]] glm::vec3 at(glm::vec2 place) const { return origin + place.x * along + place.y * up; }

    [[nodiscard]] glm::vec2 clamped(glm::vec2 place) const {
        const float x = std::clamp(place.x, 0.0f, length);
        const float share = x < apex.x ? x / apex.x : (length - x) / std::max(length - apex.x, 1e-6f);
        return {x, std::max(std::min(place.y, share * apex.y), 0.0f)};
    }
};

}  // namespace hullwalk
