#include "core/geometry/convex_shape.h"

#include "core/base/tolerances.h"
#include "core/geometry/bounding.h"
#include "core/geometry/polygon.h"

namespace hullwalk {
namespace {

OrientedBox boxAlong(std::span<const glm::vec3> points, glm::vec3 first, glm::vec3 nearSecond) {
    const glm::vec3 third = glm::cross(first, nearSecond);
    const glm::vec3 z =
        lengthSquared(third) > 1e-6f * lengthSquared(nearSecond) ? glm::normalize(third) : perpendicular(first);
    const glm::mat3 axes(first, glm::cross(z, first), z);
    Box box;
    for (const glm::vec3& point : points)
        box.grow(point * axes);
    return {{axes * box.centre(), axes}, 0.5f * box.size()};
}

/// The smallest of a few likely boxes. The best of all would cost more than it saves.
OrientedBox quickBox(const ConvexShape& shape) {
    constexpr std::size_t kFacesTried = 6;  // the largest come first
    OrientedBox best = boxAlong(shape.vertices, {1, 0, 0}, kUp);
    const auto area = [](const OrientedBox& box) { return Box{-box.half, box.half}.halfArea(); };
    for (const ShapeFace& face : std::span(shape.faces).first(std::min(kFacesTried, shape.faces.size()))) {
        const std::span<const glm::vec3> corners = shape.cornersOf(face);
        for (std::size_t side = 0; side < 3; ++side) {
            const OrientedBox box =
                boxAlong(shape.vertices, face.normal, corners[(side + 1) % corners.size()] - corners[side]);
            best = area(box) < area(best) ? box : best;
        }
    }
    return best;
}

/// Fills in what follows from the vertices, the faces and the rounding.
ConvexShape finished(ConvexShape shape) {
    shape.blocks.resize(blocksFor(count(shape.vertices)));
    for (std::size_t index = 0; index < shape.blocks.size() * kBlockWidth; ++index) {
        const glm::vec3 vertex = shape.vertices[std::min(index, shape.vertices.size() - 1)];
        VertexBlock& block = shape.blocks[index / kBlockWidth];
        block.x[index % kBlockWidth] = vertex.x;
        block.y[index % kBlockWidth] = vertex.y;
        block.z[index % kBlockWidth] = vertex.z;
        shape.outerRadius = std::max(shape.outerRadius, glm::length(vertex) + shape.rounding);
    }
    shape.innerRadius += shape.rounding;
    shape.box = quickBox(shape);
    shape.box.half += shape.rounding;
    return shape;
}

void addFace(const Polytope& polytope, const Plane& plane, ConvexShape& shape) {
    const glm::vec3 right = perpendicular(plane.normal);
    const glm::vec3 up = glm::cross(plane.normal, right);
    std::vector<glm::vec2> flat;
    std::vector<glm::vec3> onPlane;
    for (std::size_t index = 0; index < polytope.vertices.size(); ++index) {
        if (const glm::vec3 vertex = polytope.vertices[index];
            plane.distance(vertex) > -kFaceSlack * polytope.resolution) {
            flat.emplace_back(glm::dot(vertex, right), glm::dot(vertex, up));
            onPlane.push_back(shape.vertices[index]);
        }
    }
    const std::vector<std::uint32_t> order = outlineOrder(flat);
    if (order.size() < 3)
        return;
    const std::size_t kept = std::min(order.size(), kMostFaceCorners);
    shape.faces.push_back({plane.normal, count(shape.corners), static_cast<std::uint32_t>(kept)});
    for (std::size_t corner = 0; corner < kept; ++corner)
        shape.corners.push_back(onPlane[order[corner * order.size() / kept]]);
}

/// From the hull's triangles, whose neighbours are exact where merged faces are not.
void addEdges(const Polytope& polytope, glm::vec3 centroid, ConvexShape& shape) {
    FarthestFirst grown;
    grown.grow(polytope.vertices);
    const IncrementalHull* hull = grown.hull();
    if (hull == nullptr) {
        shape.edges.push_back({shape.vertices.front(), shape.vertices.back() - shape.vertices.front(), {}});
        return;
    }
    const std::span<const IncrementalHull::Face> faces = hull->faces();
    for (std::uint32_t index = 0; index < faces.size(); ++index) {
        for (std::size_t side = 0; side < 3 && faces[index].alive; ++side) {
            const std::uint32_t other = faces[index].neighbours[side];
            const glm::vec3 left = IncrementalHull::unitNormal(faces[index]);
            const glm::vec3 right = IncrementalHull::unitNormal(faces[other]);
            if (other < index || lengthSquared(left - right) < 1e-11f)
                continue;
            const glm::vec3 from = hull->points()[faces[index].corners[side]];
            const glm::vec3 along = hull->points()[faces[index].corners[(side + 1) % 3]] - from;
            shape.edges.push_back({centroid + grown.centroid() + from,
                                   along,
                                   {unitOr(glm::cross(left, along), {}), unitOr(glm::cross(along, right), {})}});
        }
    }
}

}  // namespace

ConvexShape sphereShape(float radius) {
    return finished({.kind = ShapeKind::Sphere, .rounding = radius, .vertices = {glm::vec3(0)}, .axes = {kUp}});
}

ConvexShape capsuleShape(float radius, float halfLength) {
    return finished({.kind = ShapeKind::Capsule,
                     .rounding = radius,
                     .vertices = {-halfLength * kUp, halfLength * kUp},
                     .axes = {{1, 0, 0}, kUp, {0, 0, 1}},
                     .edges = {{-halfLength * kUp, 2 * halfLength * kUp, {}}}});
}

ConvexShape boxShape(glm::vec3 half) {
    ConvexShape shape = hullShape(Box{-half, half}.corners());
    shape.kind = ShapeKind::Box;
    shape.box = {{}, half};
    return shape;
}

ConvexShape hullShape(const Polytope& polytope, glm::vec3 centroid) {
    ConvexShape shape{.centre = centroid, .innerRadius = kInfinity};
    for (const glm::vec3& vertex : polytope.vertices)
        shape.vertices.push_back(centroid + vertex);
    for (const Plane& plane : polytope.planes) {
        shape.axes.push_back(plane.normal);
        shape.innerRadius = std::min(shape.innerRadius, std::max(-plane.d, 0.0f));
    }
    for (const Plane& plane : std::span(polytope.planes).first(polytope.faceCount))
        addFace(polytope, plane, shape);
    addEdges(polytope, centroid, shape);
    return finished(std::move(shape));
}

ConvexShape hullShape(std::span<const glm::vec3> points) {
    const Polytope polytope = convexHull(points);
    return hullShape(polytope, polytope.centroid);
}

ConvexShape vertexShape(std::vector<glm::vec3> vertices) {
    return finished({.vertices = std::move(vertices)});
}

void packVertices(std::span<ConvexShape> shapes) {
    // All are copied before any is freed, or the copies would fill the holes.
    std::vector<std::vector<VertexBlock>> copies;
    copies.reserve(shapes.size());
    for (const ConvexShape& shape : shapes)
        copies.push_back(shape.blocks);
    for (std::size_t index = 0; index < shapes.size(); ++index)
        shapes[index].blocks.swap(copies[index]);
}

}  // namespace hullwalk
