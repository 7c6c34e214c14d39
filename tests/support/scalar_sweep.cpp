#include "tests/support/scalar_sweep.h"

#include "core/base/tolerances.h"

namespace hullwalk::test {
namespace {

double lowerEndAbove(const Plane& plane, glm::dvec3 position, glm::dvec3 axis) {
    const glm::dvec3 normal = plane.normal;
    return glm::dot(normal, position) + plane.d + std::min(0.0, glm::dot(normal, axis));
}

/// From the body's nearest point to the segment's.
glm::dvec3 gapTo(const Polytope& body, glm::dvec3 position, glm::dvec3 axis) {
    glm::dvec3 best(kInfinity);
    for (const Plane& plane : body.planes) {
        const double height = lowerEndAbove(plane, position, axis);
        const glm::dvec3 normal = plane.normal;
        const glm::dvec3 foot = position + (glm::dot(normal, axis) < 0 ? axis : glm::dvec3(0)) - height * normal;
        const auto isBehind = [&](const Plane& other) {
            return lowerEndAbove(other, foot, {}) <= kFaceSlack * body.resolution;
        };
        if (height > 0 && std::all_of(body.planes.begin(), body.planes.end(), isBehind) && height < glm::length(best))
            best = height * normal;
    }
    for (const Edge& edge : body.edges) {
        const glm::dvec3 from = body.vertices[edge.from];
        const NearestPoints pair = nearestPoints(position, axis, from, glm::dvec3(body.vertices[edge.to]) - from);
        if (glm::distance(pair.onFirst, pair.onSecond) < glm::length(best))
            best = pair.onFirst - pair.onSecond;
    }
    return best;
}

double sweepOne(const Polytope& body, const Way& way) {
    const glm::dvec3 start = way.probe.position - body.centroid;
    const glm::dvec3 motion = way.motion;
    const double radius = std::max(way.probe.radius, kLeastRadius * body.resolution);
    double enter = 0;
    double exit = 1;
    for (const Plane& plane : body.planes) {
        const double gap = lowerEndAbove(plane, start, way.probe.axis) - radius;
        const double approach = -glm::dot(glm::dvec3(plane.normal), motion);
        if (gap > 0)
            enter = std::max(enter, approach > 0 ? gap / approach : 2);
        else if (approach < 0)
            exit = std::min(exit, gap / approach);
    }
    while (enter <= exit) {
        const glm::dvec3 gap = gapTo(body, start + enter * motion, way.probe.axis);
        const double approach = -glm::dot(glm::normalize(gap), motion);
        if (approach <= 0)
            break;
        if (glm::length(gap) - radius < 1e-7)
            return enter;
        enter += (glm::length(gap) - radius) / approach;
    }
    return 1;
}

}  // namespace

float scalarSweep(std::span<const Polytope> volumes, const Way& way) {
    double fraction = 1;
    for (const Polytope& body : volumes)
        fraction = std::min(fraction, sweepOne(body, way));
    return static_cast<float>(fraction);
}

}  // namespace hullwalk::test
