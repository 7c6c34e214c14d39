#pragma once

#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <glm/mat3x3.hpp>
#include <glm/mat4x4.hpp>
#include <glm/matrix.hpp>
#include <glm/trigonometric.hpp>
#include <glm/vec2.hpp>
#include <glm/vec3.hpp>
#include <glm/vec4.hpp>
#include <glm/vector_relational.hpp>

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <limits>
#include <numbers>

namespace hullwalk {

inline constexpr float kInfinity = std::numeric_limits<float>::infinity();
inline constexpr float kPi = std::numbers::pi_v<float>;
inline constexpr glm::vec3 kUp{0, 1, 0};

/// An index that refers to nothing.
inline constexpr std::uint32_t kNone = std::numeric_limits<std::uint32_t>::max();

/// A container's size as the 32-bit index that meshes and volumes use. The import limits keep it in range.
template <class Container>
[[nodiscard]] std::uint32_t count(const Container& items) {
    return static_cast<std::uint32_t>(items.size());
}

template <class Vector>
[[nodiscard]] auto lengthSquared(const Vector& v) {
    return glm::dot(v, v);
}

template <class T>
[[nodiscard]] T largest(const glm::vec<3, T>& v) {
    return std::max(v.x, std::max(v.y, v.z));
}

template <class T>
[[nodiscard]] int largestAxis(const glm::vec<3, T>& v) {
    if (v.x >= v.y && v.x >= v.z)
        return 0;
    return v.y >= v.z ? 1 : 2;
}

template <class T>
[[nodiscard]] bool isFinite(const glm::vec<3, T>& v) {
    return std::isfinite(v.x) && std::isfinite(v.y) && std::isfinite(v.z);
}

/// The direction of `v`, or `fallback` where it has none.
template <class T>
[[nodiscard]] glm::vec<3, T> unitOr(const glm::vec<3, T>& v, const glm::vec<3, T>& fallback) {
    const T squared = lengthSquared(v);
    return squared > std::numeric_limits<T>::min() ? v / std::sqrt(squared) : fallback;
}

/// Some unit vector at a right angle to `v`, which must not be zero.
[[nodiscard]] inline glm::vec3 perpendicular(glm::vec3 v) {
    glm::vec3 weakest(0);
    weakest[largestAxis(-glm::abs(v))] = 1;
    return glm::normalize(glm::cross(v, weakest));
}

template <class T>
[[nodiscard]] glm::vec<3, T> transformed(const glm::mat<4, 4, T>& transform, const glm::vec<3, T>& point) {
    return glm::vec<3, T>(transform * glm::vec<4, T>(point, 1));
}

}  // namespace hullwalk
