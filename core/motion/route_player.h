#pragma once

#include "core/motion/route.h"

namespace hullwalk {

/// A place that moves along a curve at an even speed, and the steering that keeps a camera or a vehicle at it.
class RoutePlayer {
public:
    RoutePlayer() = default;

    /// Paused, at the start. `speed` is in m/s.
    RoutePlayer(RouteCurve curve, float speed) : curve_(std::move(curve)), speed_(speed) {}

    /// Keeps the distance along it, as far as the new curve goes.
    void setCurve(RouteCurve curve);
    void setSpeed(float speed) { speed_ = speed; }

    /// From the end, it starts again. A curve with no length does not play.
    void play();
    void pause() { playing_ = false; }
    void seek(float distance) { distance_ = std::clamp(distance, 0.0f, curve_.length()); }

    /// Moves the place on, and returns the step that takes a follower there from `eye`. It pauses at the end of an open
    /// curve. A follower that was held up catches up at no more than 1.5 times `haste` times the speed.
    [[nodiscard]] MoveInput step(glm::vec3 eye, float seconds = kStepSeconds, float haste = 1);

    /// Puts the camera at the place, looking along the curve.
    void aim(Camera& camera) const { curve_.aim(camera, distance()); }

    [[nodiscard]] bool isPlaying() const { return playing_; }
    [[nodiscard]] float distance() const { return static_cast<float>(distance_); }
    [[nodiscard]] const RouteCurve& curve() const { return curve_; }

private:
    RouteCurve curve_{{}, false};
    float speed_ = 0;
    double distance_ = 0;  // m; a float would drift over a long film
    bool playing_ = false;
};

}  // namespace hullwalk
