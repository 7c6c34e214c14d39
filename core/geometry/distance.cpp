#include "core/geometry/distance.h"

namespace hullwalk {

TriangleFrame::TriangleFrame(const Triangle& corners) {
    const glm::vec3 sides = squaredSidesOf(corners);
    const auto first = static_cast<std::size_t>(largestAxis(sides));
    origin_ = corners[first];

    // In floats, a sliver's two long sides are too alike to give it a normal.
    const glm::dvec3 base = glm::dvec3(corners[(first + 1) % 3]) - glm::dvec3(origin_);
    const glm::dvec3 apex = glm::dvec3(corners[(first + 2) % 3]) - glm::dvec3(origin_);
    const glm::dvec3 along = unitOr(base, {1, 0, 0});
    const glm::dvec3 normal = unitOr(glm::cross(base, apex), glm::dvec3(perpendicular(along)));
    const glm::dvec3 across = glm::cross(normal, along);
    axes_ = glm::mat3(along, across, normal);
    base_ = static_cast<float>(glm::length(base));

    const glm::vec2 top(glm::dot(apex, along), glm::dot(apex, across));
    const glm::vec2 fromEnd = top - glm::vec2(base_, 0);
    leftLength_ = glm::length(top);
    rightLength_ = glm::length(fromEnd);
    left_ = leftLength_ > 0 ? top / leftLength_ : glm::vec2(0, 1);
    right_ = rightLength_ > 0 ? fromEnd / rightLength_ : glm::vec2(0, 1);
}

}  // namespace hullwalk
