#pragma once

#include "app/viewer/camera_controller.h"
#include "app/workspace/options.h"
#include "core/base/debug_draw.h"

namespace hullwalk {

/// Keeps the chosen route's curve and its blocked stretches up to date, records points, and puts the camera on it.
class RoutePreview {
public:
    /// Once a frame, before the pilot's steps.
    void update(Workspace& workspace, TourState& tour, CameraController& pilot, Sweeper& sweeper);

    /// Call when the world is another.
    void forget() { judged_.reset(); }

    [[nodiscard]] const RouteCurve& curve() const { return curve_; }

    /// A little below the eye, where it can be seen while it is followed. Blocked stretches are red.
    void draw(DebugDraw& draw) const;

private:
    /// All that the blocked stretches depend on.
    struct Judged {
        std::vector<glm::dvec3> points;
        bool loop;
        MoveSettings settings;
        std::vector<std::uint8_t> hidden;
        std::vector<std::uint8_t> passable;

        bool operator==(const Judged&) const = default;
    };

    std::optional<Judged> judged_;
    RouteCurve curve_{{}, false};
    std::vector<glm::vec3> points_;
    std::vector<RouteStretch> blocked_;
    float drop_ = 0;  // m below the eye
};

}  // namespace hullwalk
