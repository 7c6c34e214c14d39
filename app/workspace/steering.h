#pragma once

#include "core/base/math.h"

namespace hullwalk {

/// What the person wants of the camera in one frame.
struct Steering {
    glm::vec3 push{0};  // right, up and forward, each in [-1, 1]
    bool fast = false;
    glm::vec2 look{0};  // radians that the mouse turns it by, right and down
    glm::vec2 turn{0};  // how far a stick is pushed, right and down
    float zoom = 0;     // turns of the wheel

    [[nodiscard]] bool isIdle() const {
        return push == glm::vec3(0) && look == glm::vec2(0) && turn == glm::vec2(0) && zoom == 0;
    }
};

/// A ray from the eye, as long as the view is deep.
struct Ray {
    glm::vec3 from;
    glm::vec3 displacement;
};

}  // namespace hullwalk
