// The separating axis test (SAT), for polytopes and for oriented boxes.
#include "core/geometry/sat.h"

#include "core/geometry/gjk.h"

namespace hullwalk {
namespace {

constexpr float kParallelEdges = 1e-10f;  // the squared sine below which two edges give no axis

/// Whether the edge can be extreme in the unit direction. The slack errs towards trying an axis.
bool leads(const std::array<glm::vec3, 2>& wings, glm::vec3 direction) {
    return std::max(glm::dot(wings[0], direction), glm::dot(wings[1], direction)) < 1e-4f;
}

}  // namespace

Proximity separatingAxis(PlacedShape first, PlacedShape second, const SupportLoops& loops) {
    BoxAxis best{-kInfinity, kUp};
    const auto tryAxis = [&](glm::vec3 normal) {
        if (const float gap = gapAlong(first, second, normal, loops).gap; gap > best.gap)
            best = {gap, normal};
    };
    for (const glm::vec3& axis : first.shape.axes)
        tryAxis(first.pose.rotation * axis);
    for (const glm::vec3& axis : second.shape.axes)
        tryAxis(second.pose.rotation * -axis);

    const glm::mat3 turn = first.pose.inward(second.pose).rotation;
    for (const WingedEdge& other : second.shape.edges) {
        const glm::dvec3 along = turn * other.along;
        const std::array wings{turn * other.wings[0], turn * other.wings[1]};
        for (const WingedEdge& edge : first.shape.edges) {
            const glm::dvec3 across = glm::cross(glm::dvec3(edge.along), along);
            if (lengthSquared(across) <= kParallelEdges * lengthSquared(edge.along) * lengthSquared(along))
                continue;
            const glm::vec3 axis = glm::normalize(across);
            for (const glm::vec3& direction : {axis, -axis})
                if (leads(edge.wings, direction) && leads(wings, -direction))
                    tryAxis(first.pose.rotation * direction);
        }
    }
    return meetingAcross(first, second, best, loops);
}

BoxAxis separatingAxis(const OrientedBox& first, const OrientedBox& second, float enough) {
    const Pose other = first.pose.inward(second.pose);
    BoxAxis best{-kInfinity, kUp};
    const auto tryAxis = [&](glm::vec3 axis) {
        const float squared = lengthSquared(axis);
        const float gap = std::abs(glm::dot(axis, other.position)) - glm::dot(glm::abs(axis), first.half) -
                          glm::dot(glm::abs(axis * other.rotation), second.half);
        if (const float length = std::sqrt(squared); squared > kParallelEdges && gap > best.gap * length)
            best = {gap / length, axis / length};
    };
    const auto& [x, y, z] = std::array{other.rotation[0], other.rotation[1], other.rotation[2]};
    for (const glm::vec3& face : {glm::vec3(1, 0, 0), kUp, glm::vec3(0, 0, 1), x, y, z})
        tryAxis(face);
    for (const glm::vec3& edge : {x, y, z}) {
        if (best.gap > enough)
            break;
        tryAxis({0, -edge.z, edge.y});
        tryAxis({edge.z, 0, -edge.x});
        tryAxis({-edge.y, edge.x, 0});
    }
    return {best.gap, first.pose.rotation * (glm::dot(best.normal, other.position) < 0 ? -best.normal : best.normal)};
}

Proximity meetingAcross(PlacedShape first, PlacedShape second, BoxAxis axis, const SupportLoops& loops) {
    // Just parted along the axis, their nearest points are where they meet.
    const float rounding = first.shape.rounding + second.shape.rounding;
    const float shift = 1e-3f * std::min(first.shape.outerRadius, second.shape.outerRadius) - axis.gap - rounding;
    const Pose parted{second.pose.position + shift * axis.normal, second.pose.rotation};
    const Difference difference(first, {second.shape, parted}, loops);
    Simplex simplex{{difference.support(axis.normal * first.pose.rotation)}, 1};
    (void)approachOrigin(difference, simplex, kInfinity);
    return {axis.gap, axis.normal,
            first.pose.outward(difference.pointOnFirst(simplex)) + first.shape.rounding * axis.normal};
}

}  // namespace hullwalk
