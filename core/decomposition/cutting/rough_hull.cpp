// Quickhull (Barber, Dobkin and Huhdanpaa, 1996), which stops once no point is farther out than the slack.
#include "core/decomposition/cutting/rough_hull.h"

namespace hullwalk {

/// With the largest tetrahedron that comes easily; or, where the points are flat, with all of their outline.
bool RoughHull::start(std::span<const glm::vec3> points) {
    const auto farthest = [&](auto measure) {
        std::pair best(-kInfinity, points[0]);
        for (const glm::vec3& point : points)
            if (const float size = measure(point); size > best.first)
                best = {size, point};
        return best.second;
    };
    const glm::vec3 first = farthest([&](glm::vec3 point) { return lengthSquared(point - points[0]); });
    const glm::vec3 along = farthest([&](glm::vec3 point) { return lengthSquared(point - first); }) - first;
    const glm::vec3 third = farthest([&](glm::vec3 point) { return lengthSquared(glm::cross(along, point - first)); });
    const Box bounds = boundsOf(points);
    if (!hull_.start(bounds.padded(1e-3f * bounds.diagonal()), {first, first + along, third}))
        return false;
    const glm::vec3 normal = IncrementalHull::unitNormal(hull_.faces()[0]);
    const glm::vec3 apex = farthest([&](glm::vec3 point) { return std::abs(glm::dot(normal, point - first)); });
    if (hull_.look(apex))
        hull_.extend();
    if (std::abs(glm::dot(normal, apex - first)) > 1e-3f * bounds.diagonal())
        return true;
    for (const glm::vec3& point : points)
        if (hull_.look(point))
            hull_.extend();
    return true;
}

/// Gives each unfiled point to the first of the faces that it lies over.
void RoughHull::file(std::span<const std::uint32_t> faces, float slack) {
    outside_.resize(std::max(outside_.size(), hull_.faces().size()));
    for (const std::uint32_t face : faces) {
        Outside& over = outside_[face];
        over.points.resize(unfiled_.size());
        over.height = slack;
        if (unfiled_.empty())
            continue;
        const glm::vec3 normal = IncrementalHull::unitNormal(hull_.faces()[face]);
        const Plane plane{normal, -glm::dot(normal, hull_.points()[hull_.faces()[face].corners[0]])};
        // Each point is written to both lists and kept in one, since a branch could not be predicted.
        const std::span<glm::vec3> left = unfiled_;
        const std::span<glm::vec3> above = over.points;
        std::size_t taken = 0;
        std::size_t farthest = 0;
        float greatest = slack;
        for (std::size_t index = 0; index < left.size(); ++index) {
            const glm::vec3 point = left[index];
            const float height = plane.distance(point);
            farthest = height > greatest ? taken : farthest;
            greatest = std::max(greatest, height);
            above[taken] = left[index - taken] = point;
            taken += height > slack ? 1 : 0;
        }
        over.farthest = above[farthest];
        over.height = greatest;
        over.points.resize(taken);
        unfiled_.resize(unfiled_.size() - taken);
    }
    unfiled_.clear();
}

std::span<const Triangle> RoughHull::of(std::span<const glm::vec3> points, float slack, std::size_t budget) {
    faces_.clear();
    shortfall_ = 0;
    if (!start(points))
        return faces_;
    std::vector<std::uint32_t> pending;
    for (std::uint32_t face = 0; face < hull_.faces().size(); ++face)
        if (hull_.faces()[face].alive)
            pending.push_back(face);
    unfiled_.assign(points.begin(), points.end());
    file(pending, slack);
    const std::size_t overBudget = budget / 4;
    for (std::size_t next = 0; next < pending.size(); ++next) {
        const std::size_t vertices = hull_.faceCount() / 2 + 2;
        const bool takesFarthest = vertices < budget + overBudget;
        if (const auto left = std::span(pending).subspan(next); takesFarthest)
            std::swap(left[0],
                      *std::ranges::max_element(left, {}, [&](std::uint32_t one) { return outside_[one].height; }));
        const std::uint32_t face = pending[next];
        const Outside& over = outside_[face];
        if (!hull_.faces()[face].alive || over.points.empty() || !hull_.sees(over.farthest, face) ||
            !hull_.look(over.farthest, face))
            continue;
        if (takesFarthest && vertices >= budget)
            shortfall_ += over.height / static_cast<float>(overBudget);
        for (const std::uint32_t seen : hull_.seenFaces())
            unfiled_.insert(unfiled_.end(), outside_[seen].points.begin(), outside_[seen].points.end());
        hull_.extend();
        file(hull_.newFaces(), slack);
        std::ranges::copy_if(hull_.newFaces(), std::back_inserter(pending),
                             [&](std::uint32_t added) { return !outside_[added].points.empty(); });
    }
    for (const IncrementalHull::Face& face : hull_.faces())
        if (face.alive)
            faces_.push_back(hull_.cornersOf(face));
    return faces_;
}

}  // namespace hullwalk
