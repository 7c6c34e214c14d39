#include "core/volumes/tightness.h"

#include "core/base/tolerances.h"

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

glm::vec3 TightnessProof::Piece::middle() const {
    glm::vec3 sum(0);
    for (std::size_t i = 1; i < size; ++i)
        sum += corners[i] - corners[0];
    return corners[0] + sum / static_cast<float>(size);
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
           surface_.nearest(middle, reach) != kNone;
}

bool TightnessProof::holds(const Triangle& face, std::uint32_t likelyTriangle) {
    const float reach = reachFor(face);
    pending_.assign(1, {{face[0], face[1], face[2]}, 3});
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
        Heights heights{};
        for (std::size_t i = 0; i < piece.size; ++i)
            heights[i] = triangle.beyond(piece.corners[i])[side] - kBeyondSide * reach;
        if (!cut(piece, heights))
            return false;
    }
}

bool TightnessProof::halve(Piece& piece) {
    const Box box = boundsOf(std::span(piece.corners).first(piece.size));
    const int axis = largestAxis(box.size());
    Heights heights{};
    for (std::size_t i = 0; i < piece.size; ++i)
        heights[i] = piece.corners[i][axis] - box.centre()[axis];
    return cut(piece, heights);
}

bool TightnessProof::cut(Piece& piece, const Heights& heights) {
    Piece kept{{}, 0};
    Piece rest{{}, 0};
    for (std::size_t from = piece.size - 1, to = 0; to < piece.size; from = to++) {
        if (std::max(kept.size, rest.size) + 2 > Piece::kMostCorners)
            return false;
        if ((heights[from] > 0) != (heights[to] > 0)) {
            const float share = heights[from] / (heights[from] - heights[to]);
            const glm::vec3 crossing = piece.corners[from] + share * (piece.corners[to] - piece.corners[from]);
            kept.corners[kept.size++] = crossing;
            rest.corners[rest.size++] = crossing;
        }
        Piece& side = heights[to] > 0 ? rest : kept;
        side.corners[side.size++] = piece.corners[to];
    }
    if (kept.size == 0 || rest.size == 0)
        return false;
    piece = kept;
    pending_.push_back(rest);
    return true;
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
