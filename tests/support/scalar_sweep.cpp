#include "tests/support/scalar_sweep.h"

#include "core/base/tolerances.h"

namespace hullwalk::test {
namespace {

double lowerEndAbove(const Plane& plane, glm::dvec3 position, glm::dvec3 axis) {
    const glm::dvec3 normal = plane.normal;
    return glm::dot(normal, position) + plane.d + std::min(0.0, glm::dot(normal, axis));
}

/// From the polytope's nearest point to the segment's.
glm::dvec3 gapTo(const Polytope& polytope, glm::dvec3 position, glm::dvec3 axis) {
    glm::dvec3 best(kInfinity);
    for (const Plane& plane : polytope.planes) {
        const double height = lowerEndAbove(plane, position, axis);
        const glm::dvec3 normal = plane.normal;
        const glm::dvec3 foot = position + (glm::dot(normal, axis) < 0 ? axis : glm::dvec3(0)) - height * normal;
        const auto isBehind = [&](const Plane& other) {
            return lowerEndAbove(other, foot, {}) <= kFaceSlack * polytope.resolution;
        };
        if (height > 0 && std::all_of(polytope.planes.begin(), polytope.planes.end(), isBehind) &&
            height < glm::length(best))
            best = height * normal;
    }
    for (const Edge& edge : polytope.edges) {
        const glm::dvec3 from = polytope.vertices[edge.from];
        const NearestPoints pair = nearestPoints(position, axis, from, glm::dvec3(polytope.vertices[edge.to]) - from);
        if (glm::distance(pair.onFirst, pair.onSecond) < glm::length(best))
            best = pair.onFirst - pair.onSecond;
    }
    return best;
}

double sweepOne(const Polytope& polytope, const Sweep& sweep) {
    const glm::dvec3 start = sweep.probe.position - polytope.centroid;
    const glm::dvec3 motion = sweep.motion;
    const double radius = std::max(sweep.probe.radius, kLeastRadius * polytope.resolution);
    double enter = 0;
    double exit = 1;
    for (const Plane& plane : polytope.planes) {
        const double gap = lowerEndAbove(plane, start, sweep.probe.axis) - radius;
        const double approach = -glm::dot(glm::dvec3(plane.normal), motion);
        if (gap > 0)
            enter = std::max(enter, approach > 0 ? gap / approach : 2);
        else if (approach < 0)
            exit = std::min(exit, gap / approach);
    }
    while (enter <= exit) {
        const glm::dvec3 gap = gapTo(polytope, start + enter * motion, sweep.probe.axis);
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

float scalarSweep(std::span<const Polytope> volumes, const Sweep& sweep) {
    double fraction = 1;
    for (const Polytope& polytope : volumes)
        fraction = std::min(fraction, sweepOne(polytope, sweep));
    return static_cast<float>(fraction);
}

}  // namespace hullwalk::test
