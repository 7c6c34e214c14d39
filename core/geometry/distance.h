#pragma once

#include <array>

#include "core/base/math.h"

namespace hullwalk {

using Triangle = std::array<glm::vec3, 3>;

[[nodiscard]] inline float areaOf(const Triangle& t) {
    return 0.5f * glm::length(glm::cross(t[1] - t[0], t[2] - t[0]));
}

/// Each side begins at the corner of its own number.
[[nodiscard]] inline glm::vec3 squaredSidesOf(const Triangle& t) {
    return {lengthSquared(t[1] - t[0]), lengthSquared(t[2] - t[1]), lengthSquared(t[0] - t[2])};
}

/// Where on the segment from the origin along `along` the point is nearest, in [0, 1].
template <class T>
[[nodiscard]] T nearestOnSegment(const glm::vec<3, T>& point, const glm::vec<3, T>& along) {
    const T squared = std::max(lengthSquared(along), std::numeric_limits<T>::min());
    return std::clamp(glm::dot(point, along) / squared, T{0}, T{1});
}

struct NearestPoints {
    glm::dvec3 onFirst;
    glm::dvec3 onSecond;
};

/// Between two segments, each a start and an extent. Either may have no length.
[[nodiscard]] inline NearestPoints nearestPoints(glm::dvec3 first, glm::dvec3 firstAlong, glm::dvec3 second,
                                                 glm::dvec3 secondAlong) {
    const glm::dvec3 apart = second - first;
    const glm::dvec3 common = glm::cross(firstAlong, secondAlong);
    const double squared = lengthSquared(common);
    const double s = squared > 0 ? std::clamp(glm::dot(glm::cross(apart, secondAlong), common) / squared, 0.0, 1.0) : 0;
    const glm::dvec3 onSecond = second + nearestOnSegment(s * firstAlong - apart, secondAlong) * secondAlong;
    return {first + nearestOnSegment(onSecond - first, firstAlong) * firstAlong, onSecond};
}

/// A triangle laid out in its own plane, for many distance queries. It may have no area.
class TriangleFrame {
public:
    static constexpr std::size_t kFloats = 19;  // Nearness reads them in their order

    TriangleFrame() = default;
    explicit TriangleFrame(const Triangle& corners);

    [[nodiscard]] float distanceSquared(glm::vec3 point) const {
        const glm::vec3 p = local(point);
        const glm::vec3 outside = beyondSides(p);
        if (outside.x <= 0 && outside.y <= 0 && outside.z <= 0 && p.x >= 0 && p.x <= base_)
            return p.z * p.z;
        const float toBase = squaredToSide(p.x, -p.y, base_);
        const float toRight = squaredToSide((p.x - base_) * right_.x + p.y * right_.y, outside.y, rightLength_);
        const float toLeft = squaredToSide(p.x * left_.x + p.y * left_.y, outside.z, leftLength_);
        return p.z * p.z + std::min(toBase, std::min(toRight, toLeft));
    }

    /// How far the point lies beyond each side, measured in the triangle's plane; negative within.
    [[nodiscard]] glm::vec3 beyond(glm::vec3 point) const { return beyondSides(local(point)); }

    /// Above the triangle's plane, on whichever side.
    [[nodiscard]] float height(glm::vec3 point) const { return glm::dot(point - origin_, axes_[2]); }

private:
    [[nodiscard]] glm::vec3 local(glm::vec3 point) const { return (point - origin_) * axes_; }

    [[nodiscard]] glm::vec3 beyondSides(glm::vec3 p) const {
        return {-p.y, (p.x - base_) * right_.y - p.y * right_.x, p.y * left_.x - p.x * left_.y};
    }

    [[nodiscard]] static float squaredToSide(float along, float across, float length) {
        const float past = along - std::min(std::max(along, 0.0f), length);
        return past * past + across * across;
    }

    glm::vec3 origin_{0};
    glm::mat3 axes_{1};  // along the longest side, towards the apex, and the normal
    float base_ = 0;
    float leftLength_ = 0;
    float rightLength_ = 0;
    glm::vec2 left_{0};   // unit, from the base's start to the apex
    glm::vec2 right_{0};  // unit, from the base's end to the apex
};

}  // namespace hullwalk
