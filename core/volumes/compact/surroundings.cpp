#include "core/volumes/compact/surroundings.h"

#include <map>

#include "core/volumes/common/distance_prover.h"

namespace hullwalk {
namespace {

constexpr float kLipShare = 0.78f;  // of the tolerance; an icosahedron's faces are at 0.79 of its corners' distance
constexpr std::size_t kMostLips = 256;

std::vector<glm::vec3> anchorsFor(std::span<const glm::vec3> places, const SurfaceIndex& surface, float clearance) {
    const DistanceProver near(surface);
    std::vector<glm::vec3> anchors;
    for (const glm::vec3& place : places) {
        anchors.push_back(place);
        if (!near.holds(place, 2 * clearance, 0))
            continue;
        // With little room the place may be within the tolerance of a volume, so roomier ones nearby count too.
        const bool isCramped = near.holds(place, clearance, 0);
        for (int way = 0; way < 27; ++way) {
            const glm::vec3 direction = glm::vec3(way % 3, way / 3 % 3, way / 9) - 1.0f;
            const glm::vec3 beside = place + (isCramped ? 2 : 1) * clearance * unitOr(direction, {});
            if (!near.holds(beside, clearance, 0))
                anchors.push_back(beside);
        }
    }
    return anchors;
}

/// What of the triangle lies in the box, grown by an icosahedron with its corners at `radius`.
ConvexPiece lipOn(const Triangle& triangle, const Box& box, float radius) {
    ClipPolygon part(triangle);
    std::vector<ClipPolygon> outside;
    for (int side = 0; side < 6; ++side) {
        ClipPolygon::Heights heights{};
        for (std::size_t i = 0; i < part.size; ++i)
            heights[i] = (side < 3 ? part.corners[i] - box.high : box.low - part.corners[i])[side % 3];
        (void)part.cut(heights, outside);
    }
    ConvexPiece piece;
    for (int corner = 0; corner < 12; ++corner) {
        glm::vec3 direction(0);
        direction[corner % 3] = corner / 3 % 2 == 0 ? 1 : -1;
        direction[(corner + 1) % 3] = corner < 6 ? std::numbers::phi_v<float> : -std::numbers::phi_v<float>;
        for (const glm::vec3& point : part.outline())
            piece.push_back(point + radius * glm::normalize(direction));
    }
    return piece;
}

/// On every triangle that is within `reach` of one of the faces.
std::vector<Surroundings::Lip> lipsAround(std::span<const Box> faces, float reach, const WeldedMesh& mesh,
                                          const SurfaceIndex& surface, float tolerance) {
    std::map<std::uint32_t, Box> needed;
    for (const Box& face : faces) {
        const float within = reach + 0.5f * face.diagonal();
        surface.tree().forEachIn(face.padded(reach), [&](std::uint32_t triangle) {
            if (TriangleFrame(mesh.corners(triangle)).distanceSquared(face.centre()) <= within * within)
                needed[triangle].grow(face.padded(reach));
        });
    }
    std::vector<Surroundings::Lip> lips;
    lips.reserve(needed.size());
    for (const auto& [triangle, box] : needed)
        lips.push_back({triangle, lipOn(mesh.corners(triangle), box, tolerance)});
    return lips;
}

}  // namespace

Surroundings::Surroundings(const WeldedMesh& mesh, const Box& focus, const Visitor& ball, float tolerance,
                           const std::function<bool(std::uint32_t)>& mayHaveLip, const Progress& progress)
    : clearance_(ball.radius),
      surface_(mesh),
      anchors_(anchorsFor(ball.places, surface_, ball.radius)),
      freeSpace_(VoxelGrid()) {
    const float margin = kLipShare * tolerance;
    const auto narrow = [&](std::span<const Box> faces) {
        const std::vector<Lip> lips = lipsAround(faces, clearance_ + margin, mesh, surface_, tolerance);
        if (lips.size() > std::min(kMostLips, mesh.triangles().size() / 16) ||
            !std::ranges::all_of(lips, mayHaveLip, &Lip::triangle))
            return false;
        lips_.insert(lips_.end(), lips.begin(), lips.end());
        return true;
    };
    freeSpace_ = freeSpaceOf(mesh, surface_, focus, {clearance_, anchors_}, {margin, narrow}, progress);
    freeSpace_.summarise();
}

}  // namespace hullwalk
