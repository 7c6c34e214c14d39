#include "app/workspace/route_preview.h"

#include "core/collision/draw.h"

namespace hullwalk {

void RoutePreview::choose(std::optional<std::size_t> route) {
    *this = {};
    chosen_ = route;
}

void RoutePreview::update(const Session& session, MoveSettings settings, Sweeper& sweeper) {
    if (chosen_ >= session.project().routes.size())
        choose(std::nullopt);
    if (!chosen_)
        return;
    const Route& route = session.project().routes[*chosen_];
    player_.setSpeed(route.speed);
    settings.mode = route.mode;
    Judged now{route.points, route.loop, settings, sweeper.filter()};
    if (now == judged_)
        return;
    judged_ = std::move(now);
    player_.setCurve(curveOf(route, session.scene()));
    blocked_ = blockedStretches(sweeper, settings, player_.curve());
    points_.clear();
    for (const glm::dvec3& point : route.points)
        points_.push_back(session.scene().fromWorld(point));
    drop_ = 0.8f * (route.mode == MoveMode::Walk ? settings.walk.eyeHeight : settings.fly.radius);
}

std::optional<SetRoute> RoutePreview::record(const Session& session, glm::vec3 eye, float spacing) const {
    if (!recording_)
        return std::nullopt;
    const Route& route = session.project().routes[*chosen_];
    const glm::dvec3 point = session.scene().toWorld(eye);
    if (!route.points.empty() && glm::distance(route.points.back(), point) <= spacing)
        return std::nullopt;
    SetRoute edit{*chosen_, route};
    edit.route.points.push_back(point);
    return edit;
}

void RoutePreview::draw(DebugDraw& draw) const {
    constexpr Ink kOpen{0.15f, 0.9f, 0.4f, 1};
    constexpr Ink kBlocked{1, 0.1f, 0.1f, 1};
    const RouteCurve& curve = player_.curve();
    const glm::vec3 down = -drop_ * kUp;
    for (const glm::vec3& point : points_)
        drawMark(draw, point + down, 0.1f * drop_, kOpen);
    const int pieces = static_cast<int>(std::min(4000.0f, std::ceil(12 * curve.length())));
    for (int piece = 0; piece < pieces; ++piece) {
        const glm::vec2 ends = curve.length() * glm::vec2(piece, piece + 1) / static_cast<float>(pieces);
        const bool blocked = std::ranges::any_of(
            blocked_, [&](const RouteStretch& stretch) { return stretch.from < ends.y && stretch.to > ends.x; });
        draw.line(curve.at(ends.x) + down, curve.at(ends.y) + down, blocked ? kBlocked : kOpen);
        if (blocked)
            draw.line(curve.at(ends.x) + down, curve.at(ends.x), kBlocked);
    }
}

}  // namespace hullwalk
