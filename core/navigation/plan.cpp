#include "core/navigation/plan.h"

#include "core/geometry/polygon.h"
#include "core/scene/camera.h"

namespace hullwalk {
namespace {

std::vector<glm::vec2> outlineAt(const Polytope& body, float height) {
    std::vector<glm::vec2> points;

    for (const Edge& edge : body.edges) {
        const glm::vec3 a = body.centroid + body.vertices[edge.from];
        const glm::vec3 b = body.centroid + body.vertices[edge.to];
        if ((a.y > height) != (b.y > height)) {
            const glm::vec3 crossing = glm::mix(a, b, (height - a.y) / (b.y - a.y));
            points.emplace_back(crossing.x, crossing.z);
        }
    }
    return outlineOf(points);
}

}  // namespace

std::vector<PlanCut> cutPlan(const CollisionWorld& world, glm::vec3 centre, float reach) {
    std::vector<PlanCut> cuts;
    const glm::vec3 half(reach, 0, reach);
    for (const VolumeId id : world.tree().idsIn({centre - half, centre + half})) {
        if (std::vector<glm::vec2> outline = outlineAt(world.volumes().polytope(id), centre.y); outline.size() > 1)
            cuts.push_back({std::move(outline), world.objectOf(id)});
    }
    return cuts;
}

std::vector<FanRay> castFan(const Sweeper& sweeper, glm::vec3 from, float yaw, const FanSettings& settings) {
    std::vector<FanRay> rays;
    for (int ray = 0; ray < settings.rays; ++ray) {
        const float angle = glm::radians(settings.degrees) *
                            ((static_cast<float>(ray) + 0.5f) / static_cast<float>(settings.rays) - 0.5f);
        const glm::vec3 motion = settings.range * Camera{.yaw = yaw - angle}.forward();
        const std::optional<SweepHit> hit = sweeper.sweep({from}, motion);
        const float share = hit ? hit->fraction : 1;
        rays.push_back({from + share * motion, angle, share * settings.range * std::cos(angle), hit});
    }
    return rays;
}

}  // namespace hullwalk
