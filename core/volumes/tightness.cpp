#include "core/volumes/tightness.h"

#include "core/base/tolerances.h"
#include "core/volumes/thin_solid.h"

namespace hullwalk {
namespace {

constexpr int kMostPieces = 256;      // a face; one that needs more is given up, which costs a volume, not a promise
constexpr float kLevel = 0.87f;       // cosine of the steepest slope that counts as floor: 30 degrees
constexpr float kFootprint = 25;      // square tolerances; a smaller face is no floor to stand on
constexpr float kBeyondSide = 0.02f;  // of the reach; a cut leaves this rim on a triangle, so that no sliver remains

std::vector<Box> triangleBounds(const WeldedMesh& mesh) {
    std::vector<Box> boxes;
    boxes.reserve(mesh.triangles().size());
    for (std::uint32_t triangle = 0; triangle < mesh.triangles().size(); ++triangle)
        boxes.push_back(boundsOf(mesh.corners(triangle)));
    return boxes;
}

}  // namespace

SurfaceIndex::SurfaceIndex(const WeldedMesh& mesh) : tree_(triangleBounds(mesh)) {
    frames_.reserve(mesh.triangles().size());
    for (std::uint32_t triangle = 0; triangle < mesh.triangles().size(); ++triangle)
        frames_.emplace_back(mesh.corners(triangle));
}

std::uint32_t SurfaceIndex::nearest(glm::vec3 point, float reach) const {
    std::uint32_t best = kNone;
    float bestSquared = reach * reach;
    tree_.forEachIn({point - reach, point + reach}, [&](std::uint32_t triangle) {
        if (const float squared = frames_[triangle].distanceSquared(point); squared <= bestSquared) {
            bestSquared = squared;
            best = triangle;
        }
    });
    return best;
}

float TightnessProof::reachFor(const Triangle& face) const {
    const glm::vec3 normal = glm::cross(face[1] - face[0], face[2] - face[0]);
    const bool floor = normal.y > 2 * kFootprint * tolerance_ * tolerance_ &&
                       normal.y * normal.y > kLevel * kLevel * lengthSquared(normal);
    return floor ? kFloorTolerance * tolerance_ : tolerance_;
}

bool TightnessProof::mayHold(const Triangle& face, std::uint32_t likelyTriangle) const {
    const float reach = reachFor(face);
    const glm::vec3 middle = (face[0] + face[1] + face[2]) / 3.0f;
    return surface_.frame(likelyTriangle).distanceSquared(middle) <= reach * reach ||
           surface_.nearest(middle, reach) != kNone || (solid_ != nullptr && solid_->contains(middle));
}

bool TightnessProof::holds(const Triangle& face, std::uint32_t likelyTriangle) {
    const float reach = reachFor(face);
    if (isNear(Piece(face), reach, likelyTriangle))
        return true;
    if (solid_ == nullptr)
        return false;
    cells_.assign(1, Piece(face));
    for (int cells = 0; !cells_.empty(); ++cells) {
        Piece cell = cells_.back();
        cells_.pop_back();
        const float slack = kBeyondSide * reach;
        if (cells > kMostPieces || !solid_->cutAtSurface(cell, slack, cells_))
            return false;
        // A middle on the surface says nothing about the side that the rest is on.
        const bool inside = solid_->contains(cell.middle()) && surface_.nearest(cell.middle(), slack) == kNone;
        if (!inside && !isNear(cell, reach, likelyTriangle))
            return false;
    }
    return true;
}

bool TightnessProof::isNear(const Piece& whole, float reach, std::uint32_t likelyTriangle) {
    pending_.assign(1, whole);
    for (int pieces = 0; !pending_.empty(); ++pieces) {
        Piece piece = pending_.back();
        pending_.pop_back();
        if (farCorner(piece, surface_.frame(likelyTriangle), reach) == piece.size)
            continue;
        likelyTriangle = surface_.nearest(piece.middle(), reach);
        if (likelyTriangle == kNone || pieces > kMostPieces)
            return false;
        const TriangleFrame& triangle = surface_.frame(likelyTriangle);
        if (trimTo(piece, triangle, reach))
            continue;
        if (surface_.nearest(piece.corners[farCorner(piece, triangle, reach)], reach) == kNone || !halve(piece))
            return false;
        pending_.push_back(piece);
    }
    return true;
}

std::size_t TightnessProof::farCorner(const Piece& piece, const TriangleFrame& triangle, float reach) {
    std::size_t corner = 0;
    while (corner < piece.size && triangle.distanceSquared(piece.corners[corner]) <= reach * reach)
        ++corner;
    return corner;
}

bool TightnessProof::trimTo(Piece& piece, const TriangleFrame& triangle, float reach) {
    for (int cuts = 0;; ++cuts) {
        const std::size_t far = farCorner(piece, triangle, reach);
        if (far == piece.size)
            return true;
        const glm::vec3 beyond = triangle.beyond(piece.corners[far]);
        if (cuts == 3 || largest(beyond) <= 2 * kBeyondSide * reach)
            return false;
        const int side = largestAxis(beyond);
        Piece::Heights heights{};
        for (std::size_t i = 0; i < piece.size; ++i)
            heights[i] = triangle.beyond(piece.corners[i])[side] - kBeyondSide * reach;
        if (!piece.cut(heights, pending_))
            return false;
    }
}

bool TightnessProof::halve(Piece& piece) {
    const Box box = boundsOf(piece.outline());
    const int axis = largestAxis(box.size());
    Piece::Heights heights{};
    for (std::size_t i = 0; i < piece.size; ++i)
        heights[i] = piece.corners[i][axis] - box.centre()[axis];
    return piece.cut(heights, pending_);
}

bool mayHoldBall(std::span<const Triangle> hullFaces, float radius) {
    // Cones from the ball's centre to the faces fill the hull, so the radius is at most 3 volume / area.
    const glm::dvec3 apex = hullFaces[0][0];
    double sixVolumes = 0;
    double twoAreas = 0;
    for (const Triangle& face : hullFaces) {
        const glm::dvec3 normal = glm::cross(glm::dvec3(face[1] - face[0]), glm::dvec3(face[2] - face[0]));
        sixVolumes += glm::dot(normal, glm::dvec3(face[0]) - apex);
        twoAreas += glm::length(normal);
    }
    if (sixVolumes < radius * twoAreas)
        return false;

    // That bound is three times too large for a slab or a column, which their width settles.
    return std::none_of(hullFaces.begin(), hullFaces.end(), [&](const Triangle& face) {
        const glm::vec3 normal = unitOr(glm::cross(face[1] - face[0], face[2] - face[0]), kUp);
        float low = 0;
        float high = 0;
        for (std::size_t other = 0; other < hullFaces.size() && high - low < 2 * radius; ++other) {
            for (const glm::vec3& corner : hullFaces[other]) {
                low = std::min(low, glm::dot(normal, corner - face[0]));
                high = std::max(high, glm::dot(normal, corner - face[0]));
            }
        }
        return high - low < 2 * radius;
    });
}

}  // namespace hullwalk
