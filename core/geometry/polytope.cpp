#include "core/geometry/polytope.h"

namespace hullwalk {
namespace {

using Face = IncrementalHull::Face;

constexpr float kSharpEdge = -0.5f;  // cosine between two faces' normals: they meet at under 60 degrees
constexpr float kSharpTip = 0.96f;   // cosine of the half angle of a cone around the whole polytope: 16 degrees

Polytope segmentPolytope(const FarthestFirst& grown) {
    Polytope result;
    result.vertices = {grown.sorted()[0], grown.farEnd()};
    result.edges = {{0, 1}};
    const glm::vec3 along = unitOr(result.vertices[1] - result.vertices[0], {1, 0, 0});
    const glm::vec3 across = perpendicular(along);
    for (const glm::vec3& axis : {along, across, glm::cross(along, across)})
        for (const float sign : {1.0f, -1.0f})
            result.planes.push_back(supportingPlane(sign * axis, result.vertices));
    result.faceCount = count(result.planes);
    return result;
}

/// Gives each face a plane. The largest faces lend theirs to their coplanar neighbours: a sliver's own is noise.
std::vector<std::uint32_t> mergeCoplanar(const IncrementalHull& hull, float resolution, std::vector<Plane>& planes) {
    const std::span<const Face> faces = hull.faces();
    std::vector<std::pair<double, std::uint32_t>> bySize;
    bySize.reserve(faces.size());
    for (std::uint32_t face = 0; face < faces.size(); ++face)
        if (faces[face].alive)
            bySize.emplace_back(-lengthSquared(glm::dvec3(faces[face].normal)), face);
    std::sort(bySize.begin(), bySize.end());

    std::vector<std::uint32_t> planeOf(faces.size(), kNone);
    std::vector<std::uint32_t> pending;
    for (const auto& [size, seed] : bySize) {
        if (planeOf[seed] != kNone)
            continue;
        const Plane plane = supportingPlane(IncrementalHull::unitNormal(faces[seed]), hull.cornersOf(faces[seed]));
        const auto liesOnPlane = [&](const Face& face) {
            const Triangle corners = hull.cornersOf(face);
            return std::min({plane.distance(corners[0]), plane.distance(corners[1]), plane.distance(corners[2])}) >=
                       -resolution &&
                   glm::dot(glm::dvec3(face.normal), glm::dvec3(plane.normal)) >= 0;
        };
        planeOf[seed] = count(planes);
        pending.assign(1, seed);
        while (!pending.empty()) {
            const Face& face = faces[pending.back()];
            pending.pop_back();
            for (const std::uint32_t neighbour : face.neighbours) {
                if (planeOf[neighbour] == kNone && liesOnPlane(faces[neighbour])) {
                    planeOf[neighbour] = count(planes);
                    pending.push_back(neighbour);
                }
            }
        }
        planes.push_back(plane);
    }
    return planeOf;
}

void addRim(Polytope& polytope, std::span<const glm::vec3> points, glm::vec3 from, glm::vec3 to, glm::vec3 normal) {
    const bool known =
        std::any_of(polytope.planes.begin() + polytope.faceCount, polytope.planes.end(), [&](const Plane& rim) {
            return glm::dot(rim.normal, normal) > 0.9f &&
                   std::min(rim.distance(from), rim.distance(to)) > -polytope.resolution;
        });
    if (!known)
        polytope.planes.push_back(supportingPlane(normal, points));
}

/// Keeps the edges between different planes, numbered as the hull's points, and gives each sharp one a rim.
void findEdges(const IncrementalHull& hull, std::span<const std::uint32_t> planeOf, Polytope& polytope) {
    const std::span<const Face> faces = hull.faces();
    const std::span<const glm::vec3> points = hull.points();
    for (std::uint32_t face = 0; face < faces.size(); ++face) {
        for (std::size_t side = 0; side < 3 && faces[face].alive; ++side) {
            const std::uint32_t other = planeOf[faces[face].neighbours[side]];
            if (planeOf[face] >= other)
                continue;
            const std::uint32_t from = faces[face].corners[side];
            const std::uint32_t to = faces[face].corners[(side + 1) % 3];
            polytope.edges.push_back({static_cast<std::uint16_t>(from), static_cast<std::uint16_t>(to)});
            const glm::vec3 left = polytope.planes[planeOf[face]].normal;
            const glm::vec3 right = polytope.planes[other].normal;
            if (glm::dot(left, right) < kSharpEdge)
                addRim(polytope, points, points[from], points[to],
                       unitOr(glm::cross(points[to] - points[from], left - right), left));
        }
    }
}

void keepUsedVertices(std::span<const glm::vec3> points, Polytope& polytope) {
    std::vector<std::uint16_t> renumbered(points.size(), 0);
    for (const Edge& edge : polytope.edges)
        renumbered[edge.from] = renumbered[edge.to] = 1;
    polytope.vertices.reserve(points.size());
    for (std::size_t point = 0; point < points.size(); ++point) {
        if (renumbered[point] != 0) {
            renumbered[point] = static_cast<std::uint16_t>(polytope.vertices.size());
            polytope.vertices.push_back(points[point]);
        }
    }
    for (Edge& edge : polytope.edges)
        edge = {renumbered[edge.from], renumbered[edge.to]};
}

void capIfSharp(glm::vec3 tip, glm::vec3 otherEnd, Polytope& polytope) {
    const glm::vec3 outwards = glm::normalize(tip - otherEnd);
    const float nearby = 100 * polytope.resolution;
    const bool sharp = std::all_of(polytope.vertices.begin(), polytope.vertices.end(), [&](glm::vec3 vertex) {
        const float distance = glm::length(tip - vertex);
        return distance < nearby || glm::dot(tip - vertex, outwards) > kSharpTip * distance;
    });
    if (sharp)
        polytope.planes.push_back(supportingPlane(outwards, polytope.vertices));
}

}  // namespace

Polytope makePolytope(const FarthestFirst& grown) {
    const IncrementalHull* hull = grown.hull();
    Polytope polytope = hull != nullptr ? Polytope() : segmentPolytope(grown);
    polytope.centroid = grown.centroid();
    polytope.resolution = grown.resolution();
    if (hull == nullptr)
        return polytope;

    polytope.planes.reserve(2 * hull->faceCount() + 4);
    polytope.edges.reserve(hull->faceCount() * 3 / 2);
    const std::vector<std::uint32_t> planeOf = mergeCoplanar(*hull, polytope.resolution, polytope.planes);
    polytope.faceCount = count(polytope.planes);
    findEdges(*hull, planeOf, polytope);
    keepUsedVertices(hull->points(), polytope);
    capIfSharp(hull->points()[0], hull->points()[1], polytope);
    capIfSharp(hull->points()[1], hull->points()[0], polytope);
    return polytope;
}

std::vector<Triangle> hullTriangles(const FarthestFirst& grown) {
    std::vector<Triangle> triangles;
    if (const IncrementalHull* hull = grown.hull()) {
        for (const Face& face : hull->faces()) {
            if (!face.alive)
                continue;
            triangles.push_back(hull->cornersOf(face));
            for (glm::vec3& corner : triangles.back())
                corner += grown.centroid();
        }
    }
    return triangles;
}

std::vector<Triangle> facesOf(const Polytope& polytope) {
    FarthestFirst grown;
    grown.grow(polytope.vertices);
    return hullTriangles(grown);
}

std::vector<Triangle> placedFaces(const Polytope& polytope) {
    std::vector<Triangle> faces = facesOf(polytope);
    for (Triangle& face : faces)
        for (glm::vec3& corner : face)
            corner += polytope.centroid;
    return faces;
}

}  // namespace hullwalk
