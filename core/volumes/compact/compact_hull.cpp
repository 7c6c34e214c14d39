#include "core/volumes/compact/compact_hull.h"

#include "core/volumes/common/vast_triangles.h"

namespace hullwalk {
namespace {

bool isTooLong(const IncrementalHull& hull) {
    const Box box = boundsOf(hull.points());
    return box.diagonal() > longestVolumeAt(box.centre());
}

}  // namespace

CompactHull::CompactHull(std::span<const glm::vec3> piece, const Box& bounds) {
    hasArea_ = hull_.startAround(bounds, piece);
}

bool CompactHull::isProvenBy(PhantomProof& proof) const {
    return hasArea_ && !isTooLong(hull_) && proof.holds(hull_, 0, {});
}

/// Of the faces that the point of the last look would make.
bool CompactHull::mayHoldUpTo(glm::vec3 point, PhantomProof& proof) const {
    return std::ranges::all_of(hull_.horizon(), [&](const IncrementalHull::HorizonEdge& edge) {
        return proof.mayHold({hull_.points()[edge.from], hull_.points()[edge.to], point});
    });
}

bool CompactHull::mayTake(glm::vec3 point, PhantomProof& proof) {
    return hasArea_ && (!hull_.look(point) || mayHoldUpTo(point, proof));
}

bool CompactHull::add(std::span<const glm::vec3> points, PhantomProof& proof) {
    if (!hasArea_)
        return false;
    const glm::vec3 middle = (hull_.points()[0] + hull_.points()[1] + hull_.points()[2]) / 3.0f;
    auto first = std::ranges::max_element(points, {}, [&](glm::vec3 point) { return lengthSquared(point - middle); });
    if (!hull_.look(*first))
        first = std::ranges::find_if(points, [&](glm::vec3 point) { return hull_.look(point); });
    if (first == points.end())
        return true;
    if (!mayHoldUpTo(*first, proof))
        return false;
    trial_ = hull_;
    trial_.extend();
    for (const glm::vec3& point : points)
        if (point != *first && trial_.look(point))
            trial_.extend();
    if (isTooLong(trial_) || !proof.holds(trial_, hull_.points().size(), points))
        return false;
    std::swap(hull_, trial_);
    return true;
}

ConvexPiece CompactHull::piece() const {
    std::vector<bool> used(hull_.points().size());
    ConvexPiece vertices;
    for (const IncrementalHull::Face& face : hull_.faces())
        for (const std::uint32_t corner : face.corners)
            if (face.alive && !used[corner]) {
                used[corner] = true;
                vertices.push_back(hull_.points()[corner]);
            }
    return vertices;
}

}  // namespace hullwalk
