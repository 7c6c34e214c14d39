#pragma once

#include "core/base/math.h"

namespace hullwalk {

/// Red, green, blue and opacity, each in [0, 1], as shown on the screen.
using Ink = glm::vec4;

/// Receives the drawings that the core describes, in scene coordinates.
class DebugDraw {
public:
    virtual ~DebugDraw() = default;
    virtual void line(glm::vec3 from, glm::vec3 to, Ink ink) = 0;
    virtual void triangle(glm::vec3 a, glm::vec3 b, glm::vec3 c, Ink ink) = 0;
};

/// A bright colour that differs clearly from those of nearby numbers.
[[nodiscard]] inline Ink distinctInk(std::uint32_t number, float opacity = 1) {
    const float hue = static_cast<float>((number * 2654435769U) >> 8U) / 16777216.0f;
    const glm::vec3 pure = glm::abs(glm::fract(hue + glm::vec3(1, 2.0f / 3, 1.0f / 3)) * 6.0f - 3.0f) - 1.0f;
    return {0.12f + 0.83f * glm::clamp(pure, 0.0f, 1.0f), opacity};
}

}  // namespace hullwalk
