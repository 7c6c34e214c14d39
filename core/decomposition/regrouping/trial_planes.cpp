#include "core/decomposition/regrouping/trial_planes.h"

#include "core/geometry/principal_axes.h"

namespace hullwalk {
namespace {

/// Draws one of the normals that it is offered, with a chance in inverse proportion to a distance.
struct NormalDraw {
    Dice& dice;
    glm::vec3 drawn;
    float least = kInfinity;

    void offer(glm::vec3 normal, float distance) {
        if (const float key = dice.exponential() * distance; key < least) {
            least = key;
            drawn = normal;
        }
    }
};

/// A hull is loose for its gap, or for having too many vertices. A plane aims at either, in proportion to its part.
bool aimsAtTheGap(const GaugedHull& hull, Dice& dice) {
    return std::sqrt(dice.share()) * hull.looseness <= hull.gap.distance;
}

}  // namespace

Plane TrialPlanes::meshFaceNear(glm::vec3 point, float reach) {
    const auto [a, b, c] = mesh_.triangles()[mesh_.nearest(point + reach * dice_.inBall()).triangle];
    const glm::vec3 normal = unitOr(glm::cross(glm::dvec3(b - a), glm::dvec3(c - a)), glm::dvec3(kUp));
    return {normal, -glm::dot(normal, a)};
}

Plane TrialPlanes::meshFaceUnder(const Gap& gap, float spread) {
    const Plane face = meshFaceNear(gap.point, spread * gap.distance * dice_.share());
    return face.distance(gap.point) > 0 ? face : face.flipped();
}

/// Somewhere between the gap and the face under it. Whatever is left behind it has a narrower gap there.
Plane TrialPlanes::shaving(const Gap& gap) {
    const Plane face = meshFaceUnder(gap, 3);
    const float share = dice_.share() < 0.2f ? 1 : dice_.share();
    const glm::vec3 through = gap.point - share * face.distance(gap.point) * face.normal;
    glm::vec3 normal = face.normal;
    if (dice_.share() < 0.15f) {
        const float tilt = dice_.share() * dice_.share();
        normal = unitOr(normal + tilt * dice_.inBall(), normal);
    }
    return {normal, -glm::dot(normal, through)};
}

glm::vec3 TrialPlanes::normalOfACutAt(glm::vec3 corner, const FragmentGroup& group) {
    NormalDraw draw{dice_, dice_.inBall()};
    for (const std::shared_ptr<const Fragment>& fragment : group.fragments)
        if (std::ranges::find(fragment->points, corner) != fragment->points.end())
            for (const Plane& cut : fragment->chunk.cell)
                draw.offer(cut.normal, std::abs(cut.distance(corner)) + 0.03f * group.hull.looseness);
    return draw.drawn;
}

glm::vec3 TrialPlanes::normalToANeighbour(glm::vec3 corner, const FragmentGroup& group, const FragmentGroups& all) {
    NormalDraw draw{dice_, dice_.inBall()};
    for (const std::shared_ptr<const FragmentGroup>& other : all) {
        if (other.get() == &group)
            continue;
        const Plane facing =
            std::ranges::max(other->hull.planes, {}, [&](const Plane& plane) { return plane.distance(corner); });
        draw.offer(-facing.normal, std::max(facing.distance(corner), 0.0f) + 0.1f * group.hull.looseness);
    }
    return draw.drawn;
}

Plane TrialPlanes::chipping(const FragmentGroup& group, const FragmentGroups& all) {
    const GaugedHull& hull = group.hull;
    const bool isAtGap = aimsAtTheGap(hull, dice_);
    if (isAtGap && dice_.share() < 0.45f)
        return shaving(hull.gap);
    const glm::vec3 corner = isAtGap ? dice_.anyOf(hull.widestFace) : dice_.anyOf(hull.vertices);
    const glm::vec3 kept = isAtGap ? hull.gap.point : meanOf(hull.vertices);
    if (dice_.share() < 0.15f) {
        const Plane face = meshFaceNear(glm::mix(kept, corner, dice_.share()), 2 * hull.looseness);
        return face.distance(corner) > face.distance(kept) ? face : face.flipped();
    }
    // Of the way from the corner to the gap. A small chip has a small tilt, which moves an earlier cut just a little.
    const float share = std::pow(0.04f, dice_.share());
    const float tilt = share * dice_.share();
    const glm::vec3 jolt = dice_.inBall();
    glm::vec3 normal = unitOr(corner - kept, kUp) + 1.5f * jolt;
    if (const float kind = dice_.share(); kind < 0.3f)
        normal = normalOfACutAt(corner, group) + tilt * jolt;
    else if (kind < 0.65f)
        normal = normalToANeighbour(corner, group, all) + tilt * jolt;
    normal = unitOr(normal, kUp);
    const float depth = share * std::max(glm::dot(normal, corner - kept), 0.3f * glm::distance(corner, kept));
    return {normal, depth - glm::dot(normal, corner)};
}

Plane TrialPlanes::halving(const GaugedHull& hull) {
    const bool isAtGap = aimsAtTheGap(hull, dice_);
    if (isAtGap && dice_.share() < 0.8f)
        return meshFaceUnder(hull.gap, 1.5f);
    const glm::vec3 through = isAtGap && dice_.share() < 0.7f ? hull.gap.point : meanOf(hull.vertices);
    if (dice_.share() < 0.3f)
        return meshFaceNear(through, 2 * hull.looseness);
    const bool facesACorner = isAtGap && dice_.share() < 0.5f;
    const glm::vec3 from = facesACorner ? through : dice_.anyOf(hull.vertices);
    const glm::vec3 to = facesACorner ? dice_.anyOf(hull.widestFace) : dice_.anyOf(hull.vertices);
    const glm::vec3 normal = unitOr(to - from, kUp);
    return {normal, -glm::dot(normal, through)};
}

}  // namespace hullwalk
