#pragma once

#include <bit>
#include <cstring>
#include <functional>
#include <numeric>
#include <optional>
#include <span>

#include "core/base/four.h"
#include "core/geometry/box.h"

// Checks of whole arrays. They have no branch and no early end, so that the compiler turns them into vector code.

namespace hullwalk {

/// The bits that `bitsOf` gives for any coordinate. Several vectors gather them, so that none waits for another.
template <class Point, class BitsOf>
[[nodiscard]] std::uint32_t bitsOfAny(std::span<const Point> points, const BitsOf& bitsOf) {
    std::span rest(reinterpret_cast<const typename Point::value_type*>(points.data()), 3 * points.size());
    std::array<std::uint32_t, 32> lanes{};
    for (; rest.size() >= lanes.size(); rest = rest.subspan(lanes.size()))
        for (std::size_t lane = 0; lane < lanes.size(); ++lane)
            lanes[lane] |= bitsOf(rest[lane]);
    return std::transform_reduce(rest.begin(), rest.end(), std::reduce(lanes.begin(), lanes.end(), 0U, std::bit_or()),
                                 std::bit_or(), bitsOf);
}

[[nodiscard]] inline bool areFinite(std::span<const glm::vec3> points) {
    constexpr std::uint32_t kExponent = 0x7F800000;
    return (bitsOfAny(points, [](float value) { return std::bit_cast<std::uint32_t>(0 * value); }) & kExponent) == 0;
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
    return bitsOfAny(triangles, [limit](std::uint32_t index) { return index >= limit ? ~0U : 0U; }) == 0;
}

}  // namespace hullwalk
