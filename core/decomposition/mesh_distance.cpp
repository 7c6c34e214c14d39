#include "core/decomposition/mesh_distance.h"

#include <queue>

#include "core/volumes/clip_polygon.h"
#include "core/volumes/welded_mesh.h"

namespace hullwalk {
namespace {

constexpr double kRoomy = 0.35;  // m of volume for each m² of surface

struct Closure {
    bool closed = true;  // each edge has an even number of triangles
    bool wound = true;   // and as many one way as the other
    double volume = 0;
    double area = 0;
};

Closure closureOf(const WeldedMesh& mesh, std::span<const std::uint32_t> part) {
    Closure closure;
    std::vector<std::pair<std::uint64_t, int>> edges;
    const glm::dvec3 apex = mesh.corners(part[0])[0];
    for (const std::uint32_t triangle : part) {
        const auto [a, b, c] = mesh.corners(triangle);
        closure.volume +=
            glm::determinant(glm::dmat3(glm::dvec3(a) - apex, glm::dvec3(b) - apex, glm::dvec3(c) - apex)) / 6;
        closure.area += areaOf({a, b, c});
        for (int side = 0; side < 3; ++side) {
            const std::uint32_t from = mesh.triangles()[triangle][side];
            const std::uint32_t to = mesh.triangles()[triangle][(side + 1) % 3];
            if (from != to)
                edges.emplace_back(std::uint64_t{std::min(from, to)} << 32U | std::max(from, to), from < to ? 1 : -1);
        }
    }
    std::ranges::sort(edges);
    int balance = 0;
    for (std::size_t edge = 0; edge < edges.size(); ++edge) {
        balance += edges[edge].second;
        if (edge + 1 == edges.size() || edges[edge + 1].first != edges[edge].first) {
            closure.closed &= balance % 2 == 0;
            closure.wound &= balance == 0;
            balance = 0;
        }
    }
    return closure;
}

/// 1 or -1 by the triangle's winding, if the line straight up from the point passes through it, and else 0.
int crossingAbove(const Triangle& triangle, glm::dvec3 point) {
    const glm::dvec3 a = glm::dvec3(triangle[0]) - point;
    const glm::dvec3 b = glm::dvec3(triangle[1]) - point;
    const glm::dvec3 c = glm::dvec3(triangle[2]) - point;
    const glm::dvec3 shares(b.x * c.z - b.z * c.x, c.x * a.z - c.z * a.x, a.x * b.z - a.z * b.x);
    const int sign = shares.x > 0 ? 1 : -1;
    const glm::dvec3 weights = static_cast<double>(sign) * shares;
    return largest(-weights) < 0 && glm::dot(weights, glm::dvec3(a.y, b.y, c.y)) > 0 ? sign : 0;
}

struct BoundedPolygon {
    float bound;  // m; no point of it has a wider gap
    std::uint32_t triangle;
    ClipPolygon piece;

    bool operator<(const BoundedPolygon& other) const { return bound < other.bound; }
};

/// Along the side of its nearest triangle that it most overhangs, or else in half.
void divide(ClipPolygon piece, const TriangleFrame& triangle, float precision, std::vector<ClipPolygon>& parts) {
    glm::vec3 most(-kInfinity);
    glm::vec3 least(kInfinity);
    for (const glm::vec3& corner : piece.outline()) {
        most = glm::max(most, triangle.beyond(corner));
        least = glm::min(least, triangle.beyond(corner));
    }
    const glm::vec3 straddle = glm::min(most - precision, -least);
    const int side = largestAxis(straddle);
    const Box box = boundsOf(piece.outline());
    const int axis = largestAxis(box.size());
    ClipPolygon::Heights heights{};
    for (std::size_t i = 0; i < piece.size; ++i)
        heights[i] = straddle[side] > 0.1f * precision ? triangle.beyond(piece.corners[i])[side] - 0.1f * precision
                                                       : piece.corners[i][axis] - box.centre()[axis];
    if (piece.cut(heights, parts))
        parts.push_back(piece);
    else
        for (std::size_t i = 2; i < piece.size && piece.size > 3; ++i)
            parts.emplace_back(Triangle{piece.corners[0], piece.corners[i - 1], piece.corners[i]});
}

}  // namespace

MeshDistance::MeshDistance(std::span<const SceneObject> objects, Rooms rooms) {
    for (const SceneObject& object : objects)
        if (!object.collider)
            add(object, rooms);
    std::vector<Box> boxes;
    for (const Triangle& triangle : triangles_) {
        boxes.push_back(boundsOf(triangle));
        frames_.emplace_back(triangle);
    }
    tree_ = Bvh8(boxes);
}

void MeshDistance::add(const SceneObject& object, Rooms rooms) {
    const WeldedMesh mesh(*object.mesh, object.transform);
    for (const std::vector<std::uint32_t>& part : mesh.parts()) {
        const Closure closure = closureOf(mesh, part);
        const bool room = rooms == Rooms::Hollow && closure.wound && std::abs(closure.volume) > kRoomy * closure.area;
        for (const std::uint32_t triangle : part) {
            triangles_.push_back(mesh.corners(triangle));
            partOf_.push_back(count(parts_));
        }
        parts_.push_back({closure.closed && !room, closure.wound});
    }
}

bool MeshDistance::isInside(glm::vec3 point) const {
    // A shift far below a float's last digit takes the line off every edge.
    const glm::dvec3 start = glm::dvec3(point) + glm::dvec3(1.37e-10, 0, 0.79e-10);
    std::vector<std::pair<std::uint32_t, int>> crossings;
    tree_.forEachIn({point, {point.x, kInfinity, point.z}}, [&](std::uint32_t triangle) {
        const std::uint32_t part = partOf_[triangle];
        const int sign = parts_[part].solid ? crossingAbove(triangles_[triangle], start) : 0;
        if (sign == 0)
            return;
        const auto known = std::ranges::find(crossings, part, &std::pair<std::uint32_t, int>::first);
        (known != crossings.end() ? *known : crossings.emplace_back(part, 0)).second += sign;
    });
    return std::ranges::any_of(crossings, [&](const auto& part) {
        return parts_[part.first].wound ? part.second != 0 : part.second % 2 != 0;
    });
}

MeshDistance::Nearest MeshDistance::nearest(glm::vec3 point) const {
    Nearest best;
    tree_.forEachNearer(point, [&](std::uint32_t triangle) {
        if (const float squared = frames_[triangle].distanceSquared(point); squared < best.distance)
            best = {squared, triangle};
        return best.distance;
    });
    return {std::sqrt(best.distance), best.triangle};
}

Gap MeshDistance::widestGap(const Polytope& volume, const Search& search) const {
    Gap widest{0, volume.centroid};
    if (triangles_.empty())
        return widest;
    const auto sample = [&](glm::vec3 point, float least) {
        if (const float distance = nearest(point).distance;
            distance > std::max(least, widest.distance) && !isInside(point))
            widest = {distance, point};
    };
    sample(volume.centroid, search.openRadius);
    for (const glm::vec3& vertex : volume.vertices) {
        sample(volume.centroid + vertex, 0);
        if (glm::length(vertex) > search.openRadius)
            sample(volume.centroid + 0.5f * vertex, search.openRadius);
    }

    std::priority_queue<BoundedPolygon> pending;
    const auto weigh = [&](const ClipPolygon& piece) {
        const glm::vec3 middle = piece.middle();
        const Nearest near = nearest(middle);
        // Distance to one triangle is convex, so over the piece it is greatest at a corner.
        float bound = 0;
        float radius = 0;
        for (const glm::vec3& corner : piece.outline()) {
            bound = std::max(bound, std::sqrt(frames_[near.triangle].distanceSquared(corner)));
            radius = std::max(radius, glm::distance(corner, middle));
        }
        if (bound <= widest.distance + search.precision && near.distance <= widest.distance)
            return;
        if (isInside(middle))
            bound = std::min(bound, radius - near.distance);
        else if (near.distance > widest.distance)
            widest = {near.distance, middle};
        pending.push({bound, near.triangle, piece});
    };
    const std::vector<Triangle> faces = facesOf(volume);
    for (const Triangle& face : faces)
        weigh(ClipPolygon({volume.centroid + face[0], volume.centroid + face[1], volume.centroid + face[2]}));
    std::vector<ClipPolygon> parts;
    for (auto left = static_cast<std::size_t>(search.mostPieces) * faces.size(); left > 0; --left) {
        if (pending.empty() || pending.top().bound <= widest.distance + search.precision)
            break;
        parts.clear();
        divide(pending.top().piece, frames_[pending.top().triangle], search.precision, parts);
        pending.pop();
        std::ranges::for_each(parts, weigh);
    }
    return widest;
}

}  // namespace hullwalk
