#pragma once

#include <glm/gtc/quaternion.hpp>
#include <optional>

#include "core/geometry/proximity.h"

namespace hullwalk {

/// The turn about this axis by its length, in radians.
[[nodiscard]] inline glm::quat turnBy(glm::vec3 turn) {
    const float angle = glm::length(turn);
    return angle > 0 ? glm::angleAxis(angle, turn / angle) : glm::quat(1, 0, 0, 0);
}

/// A straight way at an even pace, with an even turn about `pivot`. The turn should stay under a right angle.
struct Travel {
    Pose start;
    glm::vec3 shift{0};
    glm::vec3 turn{0};   // an axis, as long as the angle in radians
    glm::vec3 pivot{0};  // in the shape's frame

    [[nodiscard]] Pose at(float share) const {
        if (turn == glm::vec3(0))
            return {start.position + share * shift, start.rotation};
        const glm::mat3 rotation = glm::mat3_cast(turnBy(share * turn)) * start.rotation;
        return {start.outward(pivot) + share * shift - rotation * pivot, rotation};
    }
};

struct TravellingShape {
    const ConvexShape& shape;
    const Travel& travel;
};

struct Impact {
    float share;  // of the travels
    Proximity meeting;
};

/// When the gap between two shapes first falls to `least`, within `slack`, if that is before `limit`. A negative
/// least gap lets them sink in by that much, and so slide over seams. Shapes that start nearer than that are stopped
/// only from going deeper.
[[nodiscard]] std::optional<Impact> timeOfImpact(TravellingShape first, TravellingShape second, float least,
                                                 float slack, float limit = 1);

}  // namespace hullwalk
