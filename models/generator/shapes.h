#pragma once

#include <functional>

#include "core/scene/scene.h"

// Solids for the demo. Texture coordinates are in metres.

namespace hullwalk::demo {

[[nodiscard]] Mesh box(glm::vec3 low, glm::vec3 high);

/// An outline in x and y, which may be concave, from `back` to `front` in z.
[[nodiscard]] Mesh prism(std::span<const glm::vec2> outline, float back, float front);

/// A profile of radii and heights, turned about the y axis.
[[nodiscard]] Mesh lathe(std::span<const glm::vec2> profile, int sides);

/// A round tube along a closed curve, given for t from 0 to 1.
[[nodiscard]] Mesh tube(const std::function<glm::vec3(float)>& curve, float radius, int rings, int sides);

/// A rectangle that faces +z and shows its whole texture once.
[[nodiscard]] Mesh canvas(glm::vec2 size, float z);

struct Opening {
    float middle;
    float width;
    float height;  // to the crown
    bool arched;
};

/// The outline of a wall that stands on y = 0, with openings from the ground up, given from left to right.
[[nodiscard]] std::vector<glm::vec2> wallOutline(float left, float right, float height,
                                                 std::span<const Opening> openings);

}  // namespace hullwalk::demo
