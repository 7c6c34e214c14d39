#include "core/decomposition/common/mesh_distance.h"

#include <queue>

#include "core/volumes/common/clip_polygon.h"

namespace hullwalk {
namespace {

constexpr float kUnmeasured = 0.02f;  // of the precision; what a gap gains by less is not worth a search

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

MeshDistance::MeshDistance(MeshInterior interior)
    : interior_(std::move(interior)), frames_(triangles().begin(), triangles().end()) {}

MeshDistance::Nearest MeshDistance::nearest(glm::vec3 point, float enough) const {
    Nearest best;
    tree().forEachNearer(point, [&](std::uint32_t triangle) {
        if (const float squared = frames_[triangle].distanceSquared(point); squared < best.distance)
            best = {squared, triangle};
        return best.distance < enough * enough ? -1 : best.distance;
    });
    return {std::sqrt(best.distance), best.triangle};
}

Gap MeshDistance::widestGap(const Polytope& volume, const Search& search) const {
    Gap widest{search.least, volume.centroid};
    if (frames_.empty())
        return widest;
    std::uint32_t likely = 0;  // the last triangle that was found often spares the next search
    const auto sample = [&](glm::vec3 point, float least) {
        const float known = std::max({least, widest.distance, kUnmeasured * search.precision});
        if (distanceTo(likely, point) <= known)
            return;
        const Nearest near = nearest(point, known);
        likely = near.triangle;
        if (near.distance > known && !isInside(point))
            widest = {near.distance, point};
    };
    sample(volume.centroid, search.openRadius);
    for (const glm::vec3& vertex : volume.vertices) {
        sample(volume.centroid + vertex, 0);
        if (glm::length(vertex) > search.openRadius)
            sample(volume.centroid + 0.5f * vertex, search.openRadius);
    }

    std::priority_queue<BoundedPolygon> pending;
    const auto weigh = [&](const ClipPolygon& piece) {
        // Distance to one triangle is convex, so over the piece it is greatest at a corner.
        const float known = widest.distance + kUnmeasured * search.precision;
        if (std::ranges::all_of(piece.outline(), [&](glm::vec3 corner) { return distanceTo(likely, corner) <= known; }))
            return;
        const glm::vec3 middle = piece.middle();
        float radius = 0;
        for (const glm::vec3& corner : piece.outline())
            radius = std::max(radius, glm::distance(corner, middle));
        const Nearest near = nearest(middle, std::max(known - radius, kUnmeasured * search.precision));
        likely = near.triangle;
        float bound = 0;
        for (const glm::vec3& corner : piece.outline())
            bound = std::max(bound, distanceTo(near.triangle, corner));
        if (bound <= widest.distance + search.precision && near.distance <= known)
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
        likely = pending.top().triangle;
        divide(pending.top().piece, frames_[likely], search.precision, parts);
        pending.pop();
        std::ranges::for_each(parts, weigh);
    }
    return widest;
}

}  // namespace hullwalk
