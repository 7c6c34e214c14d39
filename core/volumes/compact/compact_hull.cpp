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
    const glm::vec3 first = piece[0];
    const glm::vec3 second = std::ranges::max(piece, {}, [&](glm::vec3 point) { return lengthSquared(point - first); });
    const glm::vec3 third = std::ranges::max(piece, {}, [&](glm::vec3 point) {
        return areaOf({first, second, point});
    });
    hasArea_ = hull_.start(bounds, {first, second, third});
    for (const glm::vec3& point : piece)
        if (hasArea_ && point != first && point != second && point != third && hull_.look(point))
            hull_.extend();
}

bool CompactHull::isProvenBy(PhantomProof& proof) const {
    return hasArea_ && !isTooLong(hull_) && proof.holds(hull_, 0, {});
}

bool CompactHull::mayTake(glm::vec3 point, PhantomProof& proof) {
    const auto mayHold = [&](const IncrementalHull::HorizonEdge& edge) {
        return proof.mayHold({hull_.points()[edge.from], hull_.points()[edge.to], point});
    };
    return hasArea_ && (!hull_.look(point) || std::ranges::all_of(hull_.horizon(), mayHold));
}

bool CompactHull::add(std::span<const glm::vec3> points, PhantomProof& proof) {
    if (!hasArea_)
        return false;
    const auto outside = std::ranges::find_if(points, [&](glm::vec3 point) { return hull_.look(point); });
    if (outside == points.end())
        return true;
    trial_ = hull_;
    trial_.extend();
    for (const glm::vec3& point : std::span(outside + 1, points.end()))
        if (trial_.look(point))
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
