#include "core/decomposition/engine_hull.h"

#include "core/decomposition/progressive_hull.h"
#include "core/decomposition/relaxed_hull.h"
#include "core/decomposition/stand_off.h"
#include "core/geometry/bounding.h"
#include "core/geometry/principal_axes.h"

namespace hullwalk {
namespace {

/// A box, from which the corner that stands off most is cut away again and again (Kamenev's method). It keeps a floor
/// level, but has few faces for its vertices.
Polytope trimmedBox(const Polytope& hull, std::size_t mostVertices) {
    const StandOff standOff({.vertices = hull.vertices});
    Polytope outer = orientedBound(hull.vertices);
    for (std::size_t cuts = 0; cuts < 2 * mostVertices; ++cuts) {
        const Proximity corner = standOff.of(outer);
        if (corner.gap <= hull.resolution)
            break;
        Polytope trimmed = behind(outer, supportingPlane(corner.normal, hull.vertices));
        if (trimmed.vertices.size() > mostVertices)
            break;
        outer = std::move(trimmed);
    }
    outer.centroid += hull.centroid;
    return outer;
}

std::optional<Polytope> collapsed(const Polytope& hull, std::size_t mostVertices) {
    constexpr std::size_t kMostToCollapse = 2000;
    constexpr std::size_t kTrimmedFirst = 400;
    if (hull.vertices.size() <= kMostToCollapse)
        return progressiveHull(hull, hull, mostVertices);
    const Polytope trimmed = trimmedBox(hull, kTrimmedFirst);
    return progressiveHull(trimmed, trimmed, mostVertices);
}

/// With how far it stands off. The slower methods are tried only while that is more than `enough`.
std::pair<Polytope, float> withFewVertices(const Polytope& hull, std::size_t mostVertices, float enough) {
    if (hull.vertices.size() <= mostVertices)
        return {hull, 0};
    const StandOff standOff(hull);
    const auto measured = [&](Polytope outer) {
        const float farthest = standOff.of(outer).gap;
        return std::pair(std::move(outer), farthest);
    };
    std::pair<Polytope, float> best = measured(trimmedBox(hull, mostVertices));
    const auto keepIfNearer = [&](Polytope outer) {
        if (auto other = measured(std::move(outer)); other.second < best.second)
            best = std::move(other);
    };
    if (std::optional<Polytope> other = best.second > enough ? collapsed(hull, mostVertices) : std::nullopt)
        keepIfNearer(std::move(*other));
    if (best.second > enough)
        keepIfNearer(relaxedHull(hull, best.first));
    return best;
}

void addPieces(const Polytope& hull, const EngineLimits& limits, float standOff, int cutsLeft,
               std::vector<Polytope>& pieces) {
    auto [few, reached] = withFewVertices(hull, limits.mostVertices, standOff);
    if (cutsLeft == 0 || reached <= standOff) {
        pieces.push_back(std::move(few));
        return;
    }
    const ConvexShape shape = hullShape(hull, {});
    const glm::vec3 across = shape.box.pose.rotation[largestAxis(shape.box.half)];
    for (const glm::vec3& normal : {-across, across})
        addPieces(thickened(behind(hull, {normal, -glm::dot(normal, hull.centroid)}), limits.thickness), limits,
                  standOff, cutsLeft - 1, pieces);
}

}  // namespace

Polytope thickened(Polytope hull, float thickness) {
    if (std::ranges::all_of(hull.planes, [&](const Plane& plane) { return -plane.d > 0.45f * thickness; }))
        return hull;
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

Polytope behind(const Polytope& hull, const Plane& plane) {
    const std::vector<glm::vec3> vertices = placedVertices(hull);
    std::vector<glm::vec3> kept;
    std::ranges::copy_if(vertices, std::back_inserter(kept),
                         [&](glm::vec3 vertex) { return plane.distance(vertex) <= 0; });
    for (const Edge& edge : hull.edges) {
        const float from = plane.distance(vertices[edge.from]);
        const float to = plane.distance(vertices[edge.to]);
        if (from * to < 0)
            kept.push_back(glm::mix(vertices[edge.from], vertices[edge.to], from / (from - to)));
    }
    return kept.empty() ? hull : convexHull(kept);
}

Polytope engineHull(const Polytope& hull, const EngineLimits& limits) {
    constexpr std::size_t kFewestToCollapse = 16;  // with fewer vertices, a trimmed box often fits better
    constexpr float kWorthRelaxing = 0.06f;        // of its radius; only a round shape stands off by more
    const Polytope thick = thickened(hull, limits.thickness);
    std::optional<Polytope> few;
    if (thick.vertices.size() > limits.mostVertices && limits.mostVertices >= kFewestToCollapse)
        few = collapsed(thick, limits.mostVertices);
    if (!few)
        return withFewVertices(thick, limits.mostVertices, 0).first;
    const StandOff standOff(thick);
    const auto standOffOf = [&](const Polytope& outer) { return standOff.of(outer).gap; };
    if (standOffOf(*few) > kWorthRelaxing * radiusOf(thick.vertices))
        return std::ranges::min(*few, relaxedHull(thick, *few), {}, standOffOf);
    return std::move(*few);
}

std::vector<Polytope> engineHulls(const Polytope& hull, const EngineLimits& limits, float standOff) {
    constexpr int kMostCuts = 5;
    std::vector<Polytope> pieces;
    addPieces(thickened(hull, limits.thickness), limits, standOff, kMostCuts, pieces);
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
