#include "core/decomposition/engine_hull.h"

#include "core/geometry/bounding.h"
#include "core/geometry/proximity.h"

namespace hullwalk {
namespace {

Polytope thickened(Polytope hull, float thickness) {
    const OrientedBox box = hullShape(hull, {}).box;
    for (int axis = 0; axis < 3; ++axis) {
        const glm::vec3 more = (0.5f * thickness - box.half[axis]) * box.pose.rotation[axis];
        if (box.half[axis] > 0.45f * thickness)
            continue;
        std::vector<glm::vec3> points;
        for (const glm::vec3& vertex : placedVertices(hull))
            points.insert(points.end(), {vertex - more, vertex + more});
        hull = convexHull(points);
    }
    return hull;
}

/// The hull of a few of its vertices, blown up until it holds the rest.
Polytope blownUp(const Polytope& hull) {
    std::vector<glm::vec3> chosen;
    chosen.reserve(6);
    const glm::mat3 axes = hullShape(hull, {}).box.pose.rotation;
    for (int direction = 0; direction < 6; ++direction)
        chosen.push_back(std::ranges::max(hull.vertices, {}, [&](glm::vec3 vertex) {
            return glm::dot(vertex, axes[direction / 2]) * (direction % 2 == 0 ? 1.0f : -1.0f);
        }));
    for (;;) {
        const Polytope inner = convexHull(chosen);
        const auto factorFor = [&](glm::vec3 vertex) {
            float factor = 0;
            for (const Plane& plane : inner.planes)
                factor = std::max(
                    factor, glm::dot(plane.normal, vertex - inner.centroid) / std::max(-plane.d, hull.resolution));
            return factor;
        };
        const glm::vec3 worst = std::ranges::max(hull.vertices, {}, factorFor);
        if (chosen.size() == kMostEngineVertices) {
            const float factor = factorFor(worst);
            for (glm::vec3& point : chosen)
                point = hull.centroid + inner.centroid + factor * (point - inner.centroid);
            return convexHull(chosen);
        }
        chosen.push_back(worst);
    }
}

void addPieces(const Polytope& hull, float standOff, int cutsLeft, std::vector<Polytope>& pieces) {
    Polytope few = withFewVertices(hull);
    const ConvexShape shape = hull.vertices.size() > kMostEngineVertices ? hullShape(hull, {}) : ConvexShape();
    const ConvexShape point = sphereShape(0);
    const auto standsOff = [&](glm::vec3 vertex) {
        return proximity({shape, {hull.centroid}}, {point, {few.centroid + vertex}}).gap > standOff;
    };
    if (cutsLeft == 0 || shape.vertices.empty() || std::ranges::none_of(few.vertices, standsOff)) {
        pieces.push_back(std::move(few));
        return;
    }
    const glm::vec3 across = shape.box.pose.rotation[largestAxis(shape.box.half)];
    for (const float side : {1.0f, -1.0f}) {
        std::vector<glm::vec3> half;
        for (const glm::vec3& vertex : hull.vertices)
            if (side * glm::dot(vertex, across) >= 0)
                half.push_back(hull.centroid + vertex);
        for (const Edge& edge : hull.edges) {
            const glm::vec3 from = hull.vertices[edge.from];
            const glm::vec3 to = hull.vertices[edge.to];
            if (glm::dot(from, across) * glm::dot(to, across) < 0)
                half.push_back(hull.centroid +
                               glm::mix(from, to, glm::dot(from, across) / glm::dot(from - to, across)));
        }
        addPieces(thickened(convexHull(half), standOff), standOff, cutsLeft - 1, pieces);
    }
}

}  // namespace

Polytope withFewVertices(const Polytope& hull) {
    if (hull.vertices.size() <= kMostEngineVertices)
        return hull;
    // A hull of F faces has at most 2F - 4 vertices. Pushing planes out keeps flat faces where they are; blowing up
    // suits round shapes.
    const Polytope planed = farthestFirstBound(placedVertices(hull), (kMostEngineVertices + 4) / 2);
    const Polytope blown = blownUp(hull);
    return planed.vertices.size() <= kMostEngineVertices &&
                   enclosedVolume(facesOf(planed)) < enclosedVolume(facesOf(blown))
               ? planed
               : blown;
}

Polytope engineHull(std::span<const glm::vec3> points, float thickness) {
    return withFewVertices(thickened(convexHull(points), thickness));
}

std::vector<Polytope> engineHulls(const Polytope& volume, float thickness) {
    constexpr int kMostCuts = 5;
    std::vector<Polytope> pieces;
    addPieces(thickened(volume, thickness), thickness, kMostCuts, pieces);
    return pieces;
}

std::vector<glm::vec3> placedVertices(const Polytope& polytope) {
    std::vector<glm::vec3> points = polytope.vertices;
    for (glm::vec3& point : points)
        point += polytope.centroid;
    return points;
}

double enclosedVolume(std::span<const Triangle> faces) {
    double sixfold = 0;
    for (const auto& [a, b, c] : faces)
        sixfold += glm::determinant(glm::dmat3(a - faces[0][0], b - faces[0][0], c - faces[0][0]));
    return sixfold / 6;
}

}  // namespace hullwalk
