#pragma once

#include <vector>

#include "core/motion/mover.h"
#include "core/scene/camera.h"

namespace hullwalk {

/// A smooth curve through points, measured by distance along it. It is a centripetal Catmull-Rom spline, which
/// neither loops nor overshoots where the points are unevenly spaced.
class RouteCurve {
public:
    /// A closed curve returns to its first point. Repeated points count once.
    RouteCurve(std::vector<glm::vec3> points, bool closed);

    [[nodiscard]] float length() const { return distances_.empty() ? 0 : distances_.back(); }
    [[nodiscard]] bool closed() const { return closed_; }

    /// Beyond its ends, an open curve stays there and a closed one goes round again.
    [[nodiscard]] glm::vec3 at(float distance) const;

    /// Puts the camera there, looking along the curve.
    void aim(Camera& camera, float distance) const;

private:
    std::vector<glm::vec3> samples_;
    std::vector<float> distances_;
    bool closed_;
};

/// The step that takes a body from `eye` to where the curve is after `distance`. It is never much faster than
/// `speed`, so a body that was held up does not leap.
[[nodiscard]] MoveInput steerAlong(const RouteCurve& curve, float distance, glm::vec3 eye, float speed,
                                   float seconds = kStepSeconds);

struct RouteStretch {
    float from;  // m along the curve
    float to;
    VolumeId volume;  // the first that is in the way; kNone where the ground is missing
};

/// Where a body that follows the curve is stopped or pushed off it, found by trying.
[[nodiscard]] std::vector<RouteStretch> blockedStretches(Sweeper& sweeper, const MoveSettings& settings,
                                                         const RouteCurve& curve);

}  // namespace hullwalk
