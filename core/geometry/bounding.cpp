#include "core/geometry/bounding.h"

namespace hullwalk {
namespace {

Polytope moved(Polytope polytope, glm::vec3 offset) {
    polytope.centroid += offset;
    return polytope;
}

Box boundsAlong(const glm::mat3& axes, std::span<const glm::vec3> points) {
    Box box;
    for (const glm::vec3& point : points)
        box.grow(point * axes);
    return box;
}

std::vector<glm::dvec3> clipped(std::span<const glm::dvec3> polygon, const Plane& plane) {
    std::vector<glm::dvec3> kept;
    for (std::size_t i = 0; i < polygon.size(); ++i) {
        const glm::dvec3 from = polygon[i];
        const glm::dvec3 to = polygon[(i + 1) % polygon.size()];
        const double before = glm::dot(glm::dvec3(plane.normal), from) + plane.d;
        const double after = glm::dot(glm::dvec3(plane.normal), to) + plane.d;
        if (before <= 0)
            kept.push_back(from);
        if ((before <= 0) != (after <= 0))
            kept.push_back(from + (to - from) * (before / (before - after)));
    }
    return kept;
}

/// The corners of the space behind all the planes, which must lie within `reach` of the origin.
std::vector<glm::vec3> cornersBehind(std::span<const Plane> planes, float reach, float resolution) {
    std::vector<glm::vec3> corners;
    for (const Plane& plane : planes) {
        const glm::dvec3 normal = plane.normal;
        const glm::dvec3 middle = normal * (-plane.d / lengthSquared(normal));
        const glm::dvec3 u = glm::cross(normal, glm::dvec3(reach * perpendicular(plane.normal)));
        const glm::dvec3 v = glm::cross(normal, u);
        std::vector<glm::dvec3> face{middle - u - v, middle + u - v, middle + u + v, middle - u + v};
        // The front and back of a flat polytope coincide, and rounding must not let one cut the other away.
        for (const Plane& other : planes)
            if (&other != &plane)
                face = clipped(face, {other.normal, other.d - 0.1f * resolution});
        corners.insert(corners.end(), face.begin(), face.end());
    }
    return corners;
}

Polytope pushedOut(const Polytope& inner, std::span<const glm::vec3> points) {
    std::vector<Plane> planes;
    for (const Plane& plane : inner.planes)
        planes.push_back(supportingPlane(plane.normal, points));
    // Pushed-out planes can meet far away; the box cuts such spikes off.
    for (int axis = 0; axis < 3; ++axis)
        for (const float sign : {1.0f, -1.0f})
            planes.push_back(supportingPlane(sign * glm::mat3(1)[axis], points));
    return convexHull(cornersBehind(planes, 2 * glm::length(points[0]), inner.resolution));
}

/// Starts from `mostPoints` of the farthest points, and takes fewer until the planes fit the budget.
Polytope boundWithin(std::span<const glm::vec3> points, std::size_t maxPlanes, std::size_t mostPoints) {
    FarthestFirst grown;
    for (std::size_t taken = mostPoints; taken >= 4; taken -= 1 + taken / 32) {
        grown.grow(points, taken);
        Polytope polytope = makePolytope(grown);
        if (polytope.planes.size() > maxPlanes)
            continue;
        polytope = pushedOut(polytope, grown.sorted());
        if (polytope.planes.size() <= maxPlanes)
            return moved(std::move(polytope), grown.centroid());
    }
    return orientedBound(points);
}

}  // namespace

Polytope convexHull(std::span<const glm::vec3> points) {
    FarthestFirst grown;
    grown.grow(points, kMaxPolytopeVertices + 1);
    if (grown.hull() != nullptr && grown.hull()->points().size() > kMaxPolytopeVertices)
        return boundWithin(points, 1024, 500);
    return makePolytope(grown);
}

Polytope farthestFirstBound(std::span<const glm::vec3> points, std::size_t maxPlanes) {
    Polytope hull = convexHull(points);
    if (hull.planes.size() <= maxPlanes)
        return hull;
    return moved(boundWithin(hull.vertices, maxPlanes, 2 * maxPlanes), hull.centroid);
}

Polytope axisAlignedBound(std::span<const glm::vec3> points) {
    return convexHull(boundsOf(points).corners());
}

Polytope orientedBound(std::span<const glm::vec3> points) {
    constexpr std::size_t kTried = 16;
    Polytope hull = convexHull(points);
    const auto along = [&](Edge edge) { return hull.vertices[edge.to] - hull.vertices[edge.from]; };
    std::stable_sort(hull.edges.begin(), hull.edges.end(),
                     [&](Edge a, Edge b) { return lengthSquared(along(a)) > lengthSquared(along(b)); });

    glm::mat3 bestAxes(1);
    Box best = boundsAlong(bestAxes, hull.vertices);
    for (const Plane& face : std::span(hull.planes).first(std::min<std::size_t>(hull.faceCount, kTried))) {
        for (const Edge edge : std::span(hull.edges).first(std::min(hull.edges.size(), 2 * kTried))) {
            const glm::vec3 across = glm::cross(face.normal, unitOr(along(edge), face.normal));
            if (lengthSquared(across) < 0.1f)
                continue;
            const glm::mat3 axes(face.normal, glm::normalize(across), glm::cross(face.normal, glm::normalize(across)));
            const Box box = boundsAlong(axes, hull.vertices);
            if (box.halfArea() < best.halfArea()) {
                best = box;
                bestAxes = axes;
            }
        }
    }
    std::array<glm::vec3, 8> corners = best.corners();
    for (glm::vec3& corner : corners)
        corner = bestAxes * corner;
    return moved(convexHull(corners), hull.centroid);
}

Polytope sphereBound(std::span<const glm::vec3> points) {
    const Polytope hull = convexHull(points);
    glm::vec3 centre = boundsOf(hull.vertices).centre();
    glm::vec3 bestCentre = centre;
    float bestRadius = kInfinity;
    // Ever shorter steps towards the farthest point close in on the smallest sphere's centre.
    for (int step = 0; step < 200; ++step) {
        const glm::vec3 farthest = *std::max_element(
            hull.vertices.begin(), hull.vertices.end(),
            [&](glm::vec3 a, glm::vec3 b) { return lengthSquared(a - centre) < lengthSquared(b - centre); });
        if (const float radius = glm::length(farthest - centre); radius < bestRadius) {
            bestRadius = radius;
            bestCentre = centre;
        }
        centre += (farthest - centre) / static_cast<float>(step + 3);
    }
    Polytope sphere = convexHull(std::array{hull.centroid + bestCentre});
    sphere.rounding = bestRadius;
    sphere.resolution = hull.resolution;
    return sphere;
}

Polytope facetedSphere(float radius) {
    constexpr int kPoints = 200;
    constexpr float kGoldenAngle = 2.3999632f;
    std::vector<glm::vec3> points;
    for (int i = 0; i < kPoints; ++i) {
        const float y = 1 - static_cast<float>(2 * i + 1) / kPoints;
        const float ring = std::sqrt(1 - y * y);
        const float angle = kGoldenAngle * static_cast<float>(i);
        points.emplace_back(ring * std::cos(angle), y, ring * std::sin(angle));
    }
    const Polytope inside = convexHull(points);
    float nearestFace = 1;
    for (const Plane& plane : inside.planes)
        nearestFace = std::min(nearestFace, -plane.distance(-inside.centroid));
    for (glm::vec3& point : points)
        point *= radius / nearestFace;
    return convexHull(points);
}

}  // namespace hullwalk
