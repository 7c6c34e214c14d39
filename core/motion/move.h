#pragma once

#include "core/motion/slide.h"

namespace hullwalk {

/// s; the viewer always steps by this, and commands by at most this.
inline constexpr float kStepSeconds = 1.0f / 60;

/// What keys, commands, routes and tests ask of a body in one step.
struct MoveInput {
    glm::vec3 velocity{0};  // m/s, at once: easing belongs to the controls. A walker ignores its y
    float seconds = kStepSeconds;
    bool jump = false;
    bool crouch = false;
};

struct MoveResult {
    glm::vec3 eye{0};
    glm::vec3 probe{0};  // the ball's centre, the point ahead, or the walker's lower end
    MoveContacts contacts;
    bool putBack = false;  // the walker fell below the whole scene, and is at its last safe spot again
};

}  // namespace hullwalk
