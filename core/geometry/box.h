#pragma once

#include <array>
#include <span>

#include "core/base/math.h"

namespace hullwalk {

/// An axis-aligned box. The default one is empty, and grows to fit what it is given.
struct Box {
    glm::vec3 low{kInfinity};
    glm::vec3 high{-kInfinity};

    void grow(glm::vec3 point) { grow(Box{point, point}); }

    void grow(const Box& other) {
        // Written out, since g++ does not inline glm's functions of whole vectors here.
        low = {std::min(low.x, other.low.x), std::min(low.y, other.low.y), std::min(low.z, other.low.z)};
        high = {std::max(high.x, other.high.x), std::max(high.y, other.high.y), std::max(high.z, other.high.z)};
    }

    [[nodiscard]] bool empty() const { return low.x > high.x; }
    [[nodiscard]] glm::vec3 centre() const { return 0.5f * (low + high); }
    [[nodiscard]] glm::vec3 size() const { return high - low; }
    [[nodiscard]] float diagonal() const { return empty() ? 0 : glm::length(size()); }
    [[nodiscard]] Box padded(float margin) const { return {low - margin, high + margin}; }

    [[nodiscard]] float halfArea() const {
        const glm::vec3 s = size();
        return s.x * s.y + s.y * s.z + s.z * s.x;
    }

    [[nodiscard]] bool contains(const Box& other) const {
        return low.x <= other.low.x && low.y <= other.low.y && low.z <= other.low.z && high.x >= other.high.x &&
               high.y >= other.high.y && high.z >= other.high.z;
    }

    [[nodiscard]] bool overlaps(const Box& other) const {
        return low.x <= other.high.x && low.y <= other.high.y && low.z <= other.high.z && high.x >= other.low.x &&
               high.y >= other.low.y && high.z >= other.low.z;
    }

    /// The bounds of this box after the transform.
    [[nodiscard]] Box placed(const glm::mat4& transform) const {
        const glm::mat3 linear(transform);
        const glm::vec3 half =
            glm::mat3(glm::abs(linear[0]), glm::abs(linear[1]), glm::abs(linear[2])) * (0.5f * size());
        const glm::vec3 middle = transformed(transform, centre());
        return {middle - half, middle + half};
    }

    /// Bits 0, 1 and 2 of a corner's index choose the high side in x, y and z.
    [[nodiscard]] std::array<glm::vec3, 8> corners() const {
        std::array<glm::vec3, 8> result{};
        for (unsigned i = 0; i < 8; ++i)
            result[i] = glm::mix(low, high, glm::bvec3(i & 1U, i & 2U, i & 4U));
        return result;
    }
};

[[nodiscard]] inline Box boundsOf(std::span<const glm::vec3> points) {
    Box box;
    for (const glm::vec3& point : points)
        box.grow(point);
    return box;
}

}  // namespace hullwalk
