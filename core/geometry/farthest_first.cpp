#include "core/geometry/farthest_first.h"

#include <array>
#include <tuple>
#include <utility>

#include "core/base/tolerances.h"

namespace hullwalk {

void FarthestFirst::grow(std::span<const glm::vec3> points, std::size_t maxPoints) {
    sortByDistance(points);
    hasArea_ = startHull();
    if (!hasArea_)
        return;
    std::uint32_t next = 1;
    for (; next < sorted_.size() && !hull_.solid() && hull_.points().size() < maxPoints; ++next)
        if (hull_.look(sorted_[next]) && standsClear(sorted_[next]))
            hull_.extend();
    if (hull_.solid())
        addTheRest(next, maxPoints);
}

void FarthestFirst::sortByDistance(std::span<const glm::vec3> points) {
    glm::dvec3 sum(0);
    for (const glm::vec3& point : points)
        sum += point;
    centroid_ = sum / static_cast<double>(points.size());
    sorted_.clear();
    for (const glm::vec3& point : points)
        sorted_.push_back(point - centroid_);
    std::sort(sorted_.begin(), sorted_.end(), [](glm::vec3 a, glm::vec3 b) {
        return std::tuple(lengthSquared(a), a.x, a.y, a.z) > std::tuple(lengthSquared(b), b.x, b.y, b.z);
    });
    resolution_ = std::max(kResolution, kRelativeResolution * glm::length(sorted_[0]));
}

bool FarthestFirst::startHull() {
    const glm::vec3 first = sorted_[0];
    farEnd_ = *std::max_element(sorted_.begin(), sorted_.end(), [first](glm::vec3 a, glm::vec3 b) {
        return lengthSquared(a - first) < lengthSquared(b - first);
    });
    const glm::dvec3 along = unitOr(glm::dvec3(farEnd_) - glm::dvec3(first), {1, 0, 0});
    const auto third = std::find_if(sorted_.begin(), sorted_.end(), [&](glm::vec3 point) {
        return lengthSquared(glm::cross(along, glm::dvec3(point) - glm::dvec3(first))) > resolution_ * resolution_;
    });
    return third != sorted_.end() && hull_.start(boundsOf(sorted_), {first, farEnd_, *third});
}

bool FarthestFirst::standsClear(glm::vec3 point) const {
    const std::span<const std::uint32_t> seen = hull_.seenFaces();
    const IncrementalHull::Face& first = hull_.faces()[seen[0]];
    if (glm::dot(IncrementalHull::unitNormal(first), point - hull_.points()[first.corners[0]]) > resolution_)
        return true;
    // Beside a flat hull, a point is in the plane of every face and still far from them.
    return std::none_of(seen.begin(), seen.end(), [&](std::uint32_t face) {
        return TriangleFrame(hull_.cornersOf(hull_.faces()[face])).distanceSquared(point) <= resolution_ * resolution_;
    });
}

void FarthestFirst::fileUnder(std::span<const std::uint32_t> faces, std::uint32_t point) {
    faceOf_[point] = kNone;
    for (const std::uint32_t face : faces) {
        if (hull_.sees(sorted_[point], face)) {
            faceOf_[point] = face;
            nextPoint_[point] = std::exchange(firstPoint_[face], point);
            return;
        }
    }
}

void FarthestFirst::addTheRest(std::uint32_t first, std::size_t maxPoints) {
    faceOf_.resize(sorted_.size());
    nextPoint_.resize(sorted_.size());
    firstPoint_.assign(hull_.faces().size(), kNone);
    constexpr std::array<std::uint32_t, 4> kTetrahedron{0, 1, 2, 3};
    for (std::uint32_t point = first; point < sorted_.size(); ++point)
        fileUnder(kTetrahedron, point);

    for (std::uint32_t point = first; point < sorted_.size() && hull_.points().size() < maxPoints; ++point) {
        if (faceOf_[point] == kNone || !hull_.look(sorted_[point], faceOf_[point]) || !standsClear(sorted_[point]))
            continue;
        orphans_.clear();
        for (const std::uint32_t face : hull_.seenFaces())
            for (std::uint32_t other = std::exchange(firstPoint_[face], kNone); other != kNone;
                 other = nextPoint_[other])
                if (other > point)
                    orphans_.push_back(other);
        hull_.extend();
        firstPoint_.resize(hull_.faces().size(), kNone);
        for (const std::uint32_t orphan : orphans_)
            fileUnder(hull_.newFaces(), orphan);
    }
}

}  // namespace hullwalk
