#include "core/geometry/closed_form.h"

#include "core/geometry/distance.h"
#include "core/geometry/sat.h"

// All but the last function work in the first shape's frame, and leave out the rounding.

namespace hullwalk {
namespace {

struct Segment {
    glm::vec3 from;
    glm::vec3 along;
};

/// A sphere's has no length.
Segment coreOf(const ConvexShape& shape, const Pose& pose) {
    return {pose.outward(shape.vertices.front()), pose.rotation * (shape.vertices.back() - shape.vertices.front())};
}

Proximity betweenSegments(const Segment& first, const Segment& second) {
    const NearestPoints pair = nearestPoints(first.from, first.along, second.from, second.along);
    const glm::dvec3 apart = pair.onSecond - pair.onFirst;
    if (const double distance = glm::length(apart); distance > 1e-7)
        return {static_cast<float>(distance), apart / distance, pair.onFirst};
    const glm::vec3 sideways = perpendicular(unitOr(first.along, unitOr(second.along, {1, 0, 0})));
    return {0, unitOr(glm::cross(first.along, second.along), sideways), pair.onFirst};
}

Proximity betweenBoxAndPoint(glm::vec3 half, glm::vec3 point) {
    const glm::vec3 nearest = glm::clamp(point, -half, half);
    if (const float distance = glm::distance(point, nearest); distance > 0)
        return {distance, (point - nearest) / distance, nearest};
    const glm::vec3 beyond = glm::abs(point) - half;
    const int axis = largestAxis(beyond);
    glm::vec3 normal(0);
    normal[axis] = point[axis] < 0 ? -1 : 1;
    return {beyond[axis], normal, point - beyond[axis] * normal};
}

Proximity betweenBoxAndSegment(const ConvexShape& box, const Segment& segment) {
    const glm::vec3 half = box.box.half;
    const std::array ends{betweenBoxAndPoint(half, segment.from),
                          betweenBoxAndPoint(half, segment.from + segment.along)};
    Proximity nearest = ends[0].gap < ends[1].gap ? ends[0] : ends[1];
    if (segment.along == glm::vec3(0))
        return nearest;

    // The segment reaches into the box unless one of six axes parts them.
    const glm::vec3 middle = segment.from + 0.5f * segment.along;
    Proximity widest{-kInfinity};
    for (int i = 0; i < 6; ++i) {
        const glm::vec3 own = glm::mat3(1)[i % 3];
        const glm::vec3 axis = i < 3 ? own : unitOr(glm::cross(own, segment.along), own);
        const glm::vec3 normal = glm::dot(axis, middle) < 0 ? -axis : axis;
        const float slant = glm::dot(normal, segment.along);
        const float gap = glm::dot(normal, middle) - 0.5f * std::abs(slant) - glm::dot(glm::abs(normal), half);
        if (gap <= widest.gap)
            continue;
        const glm::vec3 deepest = segment.from + (slant < 0 ? segment.along : glm::vec3(0));
        widest = {gap, normal, glm::clamp(deepest - gap * normal, -half, half)};
        if (axis != own)
            widest.point = betweenSegments({(glm::sign(normal) - own) * half, 2.0f * own * half}, segment).point;
    }
    if (widest.gap <= 1e-6f)
        return widest;
    for (const WingedEdge& edge : box.edges)
        if (const Proximity toEdge = betweenSegments({edge.from, edge.along}, segment); toEdge.gap < nearest.gap)
            nearest = toEdge;
    return nearest;
}

}  // namespace

Proximity closedForm(PlacedShape first, PlacedShape second, const SupportLoops& loops) {
    if (first.shape.kind < second.shape.kind) {
        const Proximity reverse = closedForm(second, first, loops);
        return {reverse.gap, -reverse.normal, reverse.point + reverse.gap * reverse.normal};
    }
    if (second.shape.kind == ShapeKind::Box)
        return meetingAcross(first, second, separatingAxis(first.box(), second.box()), loops);
    if (first.shape.kind == ShapeKind::Sphere) {
        const glm::vec3 apart = second.pose.position - first.pose.position;
        const glm::vec3 normal = unitOr(apart, kUp);
        return {glm::length(apart) - first.shape.rounding - second.shape.rounding, normal,
                first.pose.position + first.shape.rounding * normal};
    }
    const Segment core = coreOf(second.shape, first.pose.inward(second.pose));
    const Proximity cores = first.shape.kind == ShapeKind::Box ? betweenBoxAndSegment(first.shape, core)
                                                               : betweenSegments(coreOf(first.shape, {}), core);
    return {cores.gap - first.shape.rounding - second.shape.rounding, first.pose.rotation * cores.normal,
            first.pose.outward(cores.point + first.shape.rounding * cores.normal)};
}

}  // namespace hullwalk
