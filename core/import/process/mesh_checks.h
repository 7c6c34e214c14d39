#pragma once

#include <bit>
#include <cstring>
#include <optional>
#include <span>

#include "core/base/four.h"
#include "core/geometry/box.h"

// Checks of whole arrays. They have no branch and no early end, so that the compiler turns them into vector code.

namespace hullwalk {

[[nodiscard]] inline bool areFinite(std::span<const glm::vec3> points) {
    constexpr std::uint32_t kExponent = 0x7F800000;
    std::uint32_t faults = 0;
    for (const float value : std::span(reinterpret_cast<const float*>(points.data()), 3 * points.size()))
        faults |= (std::bit_cast<std::uint32_t>(value) & kExponent) == kExponent ? 1U : 0U;
    return faults == 0;
}

/// Empty unless they `areFinite`. It takes four points as three vectors.
[[nodiscard]] inline std::optional<Box> finiteBoundsOf(std::span<const glm::vec3> points) {
    using Group = std::array<glm::vec3, 4>;
    const std::span rest = points.last(points.size() % 4);
    std::array<Four, 3> low{Four{} + kInfinity, Four{} + kInfinity, Four{} + kInfinity};
    std::array<Four, 3> high{-low[0], -low[0], -low[0]};
    std::array<Four, 3> zero{};  // not a number, once it has met what is not finite
    for (const glm::vec3* first = points.data(); first != rest.data(); first += 4) {
        for (std::size_t part = 0; part < 3; ++part) {
            Four values;
            std::memcpy(&values, reinterpret_cast<const char*>(first) + part * sizeof values, sizeof values);
            low[part] = low[part] < values ? low[part] : values;
            high[part] = high[part] > values ? high[part] : values;
            zero[part] += 0 * values;
        }
    }
    if (!areFinite(rest) || !areFinite(std::bit_cast<Group>(zero)))
        return std::nullopt;
    Box box = boundsOf(rest);
    for (std::size_t point = 0; point < 4; ++point)
        box.grow(Box{std::bit_cast<Group>(low)[point], std::bit_cast<Group>(high)[point]});
    return box;
}

[[nodiscard]] inline bool areIndicesBelow(std::span<const glm::uvec3> triangles, std::size_t vertices) {
    const auto limit = static_cast<std::uint32_t>(std::min<std::size_t>(vertices, kNone));
    std::uint32_t faults = 0;
    for (const std::uint32_t index :
         std::span(reinterpret_cast<const std::uint32_t*>(triangles.data()), 3 * triangles.size()))
        faults |= index >= limit ? 1U : 0U;
    return faults == 0;
}

}  // namespace hullwalk
