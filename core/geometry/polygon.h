#pragma once

#include <span>
#include <vector>

#include "core/base/math.h"

// Convex polygons in two dimensions. One may be a segment or a point, but not empty.

namespace hullwalk {

using Polygon = std::vector<glm::vec2>;

/// The indices of the corners of the points' convex hull, anticlockwise.
[[nodiscard]] std::vector<std::uint32_t> outlineOrder(std::span<const glm::vec2> points);

[[nodiscard]] Polygon outlineOf(std::span<const glm::vec2> points);

/// Two polygons' shadows on one axis.
struct AxisShadows {
    glm::vec2 axis;    // unit, and the way in which the second polygon leaves the first sooner
    glm::vec2 first;   // from and to
    glm::vec2 second;  // from and to

    /// Negative where the shadows overlap.
    [[nodiscard]] float gap() const { return second.x - first.y; }
};

/// The separating axis test's work: one entry for each direction of a side, in either polygon.
[[nodiscard]] std::vector<AxisShadows> shadowsOnAxes(const Polygon& first, const Polygon& second);

/// The polygons are apart if this gap is positive. If not, moving the second by minus the gap along this axis is the
/// shortest move that parts them.
[[nodiscard]] AxisShadows widestGap(std::span<const AxisShadows> axes);

}  // namespace hullwalk
