#include "core/decomposition/common/mesh_distance.h"

#include <queue>

#include "core/volumes/common/clip_polygon.h"

namespace hullwalk {
namespace {

constexpr float kUnmeasured = 0.02f;  // of the precision; what a gap gains by less is not worth a search

/// No triangle is nearer to its centre than its radius.
struct EmptyBall {
    glm::vec3 centre{0};
    float radius = -kInfinity;
    bool isInside = false;
};

struct BoundedPolygon {
    float bound;  // m; no point of it has a wider gap
    std::uint32_t triangle;
    ClipPolygon piece;
    EmptyBall ball;  // around its middle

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

/// Branch and bound. The piece of a face that may have the widest gap is divided first.
class FaceSearch {
public:
    FaceSearch(const MeshDistance& mesh, const MeshDistance::Search& search, Gap widest)
        : mesh_(mesh), search_(search), unmeasured_(kUnmeasured * search.precision), widest_(widest) {}

    [[nodiscard]] Gap run(std::span<const Triangle> faces) {
        for (const Triangle& face : faces)
            weigh(ClipPolygon(face), {});
        std::vector<ClipPolygon> parts;
        for (auto left = static_cast<std::size_t>(search_.mostPieces) * faces.size(); left > 0; --left) {
            if (pending_.empty() || !isWorthDividing(pending_.top().bound) || widest_.distance > search_.most)
                break;
            parts.clear();
            likely_ = pending_.top().triangle;
            const EmptyBall beside = pending_.top().ball;
            divide(pending_.top().piece, mesh_.frameOf(likely_), search_.precision, parts);
            pending_.pop();
            for (const ClipPolygon& part : parts)
                weigh(part, beside);
        }
        return widest_;
    }

private:
    [[nodiscard]] bool isWorthDividing(float bound) const { return bound > widest_.distance + search_.precision; }

    /// Two empty balls that overlap are on one side of the surface, which spares most inside tests.
    [[nodiscard]] EmptyBall emptyBallAt(glm::vec3 centre, float radius, const EmptyBall& beside) const {
        const float apart = glm::distance(centre, beside.centre);
        const bool isJoined =
            apart + unmeasured_ < 0.99f * (radius + beside.radius) && !mesh_.isNearAHole(centre, apart);
        return {centre, radius, isJoined ? beside.isInside : mesh_.isInside(centre)};
    }

    void sampleCornersOf(const ClipPolygon& piece) {
        for (const glm::vec3& corner : piece.outline())
            if (const float gap = mesh_.gapAt(corner, widest_.distance); gap > widest_.distance)
                widest_ = {gap, corner};
    }

    void weigh(const ClipPolygon& piece, const EmptyBall& beside) {
        // Distance to one triangle is convex, so over the piece it is greatest at a corner.
        const float known = widest_.distance + unmeasured_;
        if (std::ranges::all_of(piece.outline(),
                                [&](glm::vec3 corner) { return mesh_.distanceTo(likely_, corner) <= known; }))
            return;
        const glm::vec3 middle = piece.middle();
        float radius = 0;
        for (const glm::vec3& corner : piece.outline())
            radius = std::max(radius, glm::distance(corner, middle));
        const MeshDistance::Nearest near = mesh_.nearest(middle, std::max(known - radius, unmeasured_));
        likely_ = near.triangle;
        float bound = 0;
        for (const glm::vec3& corner : piece.outline())
            bound = std::max(bound, mesh_.distanceTo(near.triangle, corner));
        if (!isWorthDividing(bound) && near.distance <= known)
            return;
        const EmptyBall ball = emptyBallAt(middle, near.distance, beside);
        if (ball.isInside) {
            // The way out crosses the surface, which bounds the gap, unless it leads through a hole.
            if (mesh_.isNearAHole(middle, radius))
                sampleCornersOf(piece);
            if (widest_.distance <= known)
                bound = std::min(bound, radius - near.distance);
        } else if (near.distance > widest_.distance) {
            widest_ = {near.distance, middle};
        }
        if (isWorthDividing(bound))
            pending_.push({bound, near.triangle, piece, ball});
    }

    const MeshDistance& mesh_;
    MeshDistance::Search search_;
    float unmeasured_;  // m
    Gap widest_;
    std::uint32_t likely_ = 0;  // the last triangle that was found often spares the next search
    std::priority_queue<BoundedPolygon> pending_;
};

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

float MeshDistance::gapAt(glm::vec3 point, float least) const {
    const float distance = nearest(point, least).distance;
    return distance > least && !isInside(point) ? distance : least;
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
    return widestGapOn(placedFaces(volume), search, widest);
}

Gap MeshDistance::widestGapOn(std::span<const Triangle> faces, const Search& search, Gap widest) const {
    return FaceSearch(*this, search, widest).run(faces);
}

}  // namespace hullwalk
