#include "core/dynamics/vehicle.h"

#include "core/base/tolerances.h"

namespace hullwalk {
namespace {

constexpr float kVehicleSlack = 0.05f * kSkin;

ManifoldPoint deepestOf(const ContactManifold& manifold) {
    return *std::ranges::min_element(std::span(manifold.points).first(manifold.size), {}, &ManifoldPoint::gap);
}

}  // namespace

Vehicle::Vehicle(Scenery& scenery, ConvexShape hull, glm::vec3 position) : hull_(std::move(hull)), position_(position) {
    float lift = kSkin;
    while (lift < hull_.outerRadius && leastGap(scenery) < 0.5f * kSkin) {
        position_ = position + lift * kUp;
        lift *= 1.5f;
    }
    if (leastGap(scenery) < 0)
        position_ = position;
}

float Vehicle::leastGap(Scenery& scenery) const {
    float least = kSkin;
    for (const SceneryManifold& near : scenery.manifoldsNear({hull_, pose()}, kSkin))
        least = std::min(least, deepestOf(near.manifold).gap);
    return least;
}

void Vehicle::step(Scenery& scenery, const VehicleInput& input) {
    contacts_ = {};
    direction_ = unitOr(input.velocity, direction_);
    if (input.turning != 0)
        turn(scenery, std::clamp(input.turning * input.seconds, -0.5f, 0.5f));
    if (input.velocity != glm::vec3(0) || input.turning != 0)
        slideBy(scenery, input.velocity * input.seconds);
    if (input.gravity > 0)
        fall(scenery, input);
}

void Vehicle::turn(Scenery& scenery, float angle) {
    const float gap = leastGap(scenery);
    const std::optional<SceneryImpact> impact =
        scenery.firstImpact({hull_, {pose(), {}, angle * kUp}}, 0.2f * kSkin, kVehicleSlack);
    const float before = turned_;
    turned_ += (impact ? impact->share : 1) * angle;
    // Jammed between two walls, it would otherwise gain the sweep's slack at each step.
    if (leastGap(scenery) < std::min(gap, 0.0f) - kResolution)
        turned_ = before;
}

void Vehicle::slideBy(Scenery& scenery, glm::vec3 wanted) {
    // It looks only a little ahead, since a plane through a distant corner would turn it aside for nothing.
    const float reach = std::min(glm::length(wanted), 0.1f * hull_.outerRadius) + 2 * kSkin;
    const std::span<const SceneryManifold> near = scenery.manifoldsNear({hull_, pose()}, reach);
    const auto limitOf = [](const SceneryManifold& one) {
        return MotionLimit{one.manifold.normal, std::min(kSkin - deepestOf(one.manifold).gap, 2 * kSkin)};
    };
    std::array<MotionLimit, kMaxSlides> limits{};
    glm::vec3 motion = wanted;
    for (std::size_t size = 0; size < limits.size() && !near.empty(); ++size) {
        const auto spare = [&](const SceneryManifold& one) {
            return glm::dot(one.manifold.normal, motion) - limitOf(one).least;
        };
        const SceneryManifold& worst = *std::ranges::min_element(near, {}, spare);
        if (spare(worst) > -kResolution)
            break;
        const ManifoldPoint point = deepestOf(worst.manifold);
        contacts_.add({{worst.manifold.normal, point.point, point.gap, worst.volume}, position_});
        limits[size] = limitOf(worst);
        motion = nearestAllowed(wanted, std::span(limits).first(size + 1)).value_or(glm::vec3(0));
    }
    const std::optional<SceneryImpact> impact =
        scenery.firstImpact({hull_, {pose(), motion}}, 0.2f * kSkin, kVehicleSlack);
    position_ += (impact ? impact->share : 1) * motion;
}

void Vehicle::fall(Scenery& scenery, const VehicleInput& input) {
    fallingSpeed_ += input.gravity * input.seconds;
    const glm::vec3 drop = -fallingSpeed_ * input.seconds * kUp;
    const std::optional<SceneryImpact> impact = scenery.firstImpact({hull_, {pose(), drop}}, kSkin, kVehicleSlack);
    const glm::vec3 gone = (impact ? impact->share : 1) * drop;
    if (!impact || -gone.y > 0.2f * kSkin)
        position_ += gone;
    fallingSpeed_ = impact ? 0 : fallingSpeed_;
}

glm::vec3 Vehicle::probe() const {
    // Where a whole face or edge is extreme, its middle stands for it.
    const glm::vec3 direction = direction_ * pose().rotation;
    const Plane front = supportingPlane(direction, hull_.vertices);
    glm::vec4 sum(0);
    for (const glm::vec3& vertex : hull_.vertices)
        sum += front.distance(vertex) > -1e-3f * hull_.outerRadius ? glm::vec4(vertex, 1) : glm::vec4(0);
    return pose().outward(glm::vec3(sum) / sum.w);
}

}  // namespace hullwalk
