#include "app/viewer/route_preview.h"

#include <fmt/core.h>

#include <utility>

#include "core/collision/draw.h"

namespace hullwalk {

void RoutePreview::update(Workspace& workspace, TourState& tour, CameraController& pilot, Sweeper& sweeper) {
    static const Route kNoRoute;
    if (tour.route && tour.recording) {
        std::vector<glm::dvec3>& points = workspace.project.routes[*tour.route].points;
        const glm::dvec3 eye = workspace.scene.toWorld(pilot.exactCamera().eye);
        if (points.empty() || glm::distance(points.back(), eye) > 2 * pilot.body().radius)
            points.push_back(eye);
    }
    const Route& route = tour.route ? workspace.project.routes[*tour.route] : kNoRoute;
    MoveSettings settings = pilot.options.settings;
    settings.mode = route.mode;
    if (Judged now{route.points, route.loop, settings, workspace.hidden, workspace.passable};
        now != judged_ || tour.length != curve_.length()) {
        judged_ = std::move(now);
        curve_ = curveOf(route, workspace.scene);
        blocked_ = blockedStretches(sweeper, settings, curve_);
        points_.clear();
        for (const glm::dvec3& point : route.points)
            points_.push_back(workspace.scene.fromWorld(point));
        drop_ = 0.8f * (route.mode == MoveMode::Walk ? settings.walk.eyeHeight : settings.fly.radius);
        tour.length = curve_.length();
        tour.distance = std::min(tour.distance, tour.length);
        tour.blocked.clear();
        for (const RouteStretch& stretch : blocked_)
            tour.blocked.push_back(
                fmt::format("Blocked at {:.1f} m by {}", stretch.from,
                            stretch.volume == kNone
                                ? "missing ground"
                                : workspace.scene.objects()[workspace.world->objectOf(stretch.volume)].source->name));
    }
    tour.playing &= tour.length > 0;
    if (std::exchange(tour.jumped, false) && tour.length > 0) {
        Camera camera;
        curve_.aim(camera, tour.distance);
        pilot.options.settings.mode = route.mode;
        pilot.options.pivot.reset();
        pilot.place(camera);
    }
}

void RoutePreview::draw(DebugDraw& draw) const {
    constexpr Ink kOpen{0.15f, 0.9f, 0.4f, 1};
    constexpr Ink kBlocked{1, 0.1f, 0.1f, 1};
    const glm::vec3 down = -drop_ * kUp;
    for (const glm::vec3& point : points_)
        drawMark(draw, point + down, 0.1f * drop_, kOpen);
    const int pieces = static_cast<int>(std::min(4000.0f, std::ceil(12 * curve_.length())));
    for (int piece = 0; piece < pieces; ++piece) {
        const glm::vec2 ends = curve_.length() * glm::vec2(piece, piece + 1) / static_cast<float>(pieces);
        const bool blocked = std::ranges::any_of(
            blocked_, [&](const RouteStretch& stretch) { return stretch.from < ends.y && stretch.to > ends.x; });
        draw.line(curve_.at(ends.x) + down, curve_.at(ends.y) + down, blocked ? kBlocked : kOpen);
        if (blocked)
            draw.line(curve_.at(ends.x) + down, curve_.at(ends.x), kBlocked);
    }
}

}  // namespace hullwalk
