#pragma once

#include "core/motion/slide.h"

namespace hullwalk {

/// s; the viewer always steps by this, and commands by at most this.
inline constexpr float kStepSeconds = 1.0f / 60;

/// What keys, commands and tests ask of a body in one step.
struct MoveInput {
    glm::vec3 velocity{0};  // m/s, at once: easing belongs to the controls
    float seconds = kStepSeconds;
};

struct MoveResult {
    glm::vec3 eye{0};
    glm::vec3 probe{0};  // the ball's centre, or the point ahead
    MoveContacts contacts;
};

enum class ProbeKind : std::uint8_t {
    Ball,   // around the eye; slides along what it meets
    Point,  // a radius ahead of the eye, along the motion; a contact stops the camera
};

/// In the order of ProbeKind.
inline constexpr std::array<const char*, 2> kProbeKindNames{"ball", "point"};

struct FlySettings {
    float radius = 0.25f;  // m; must enclose the near plane's corners
    ProbeKind probe = ProbeKind::Ball;
};

[[nodiscard]] MoveResult fly(Sweeper& sweeper, const FlySettings& settings, glm::vec3 eye, const MoveInput& input);

}  // namespace hullwalk
