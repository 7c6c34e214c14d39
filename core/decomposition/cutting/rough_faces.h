#pragma once

#include <vector>

#include "core/geometry/plane.h"

namespace hullwalk {

struct OrientedPoint {
    glm::vec3 point;
    glm::vec3 normal;  // unit, outwards
};

/// Some points that lie about in one plane.
struct RoughFace {
    Plane plane;                         // a little outside them, so that a cut along it leaves them all behind
    std::vector<std::uint32_t> members;  // indices of the points
};

/// The dozen or so largest parts of a surface that are nearly flat, such as a scanned cup's floor. `spacing` is that of
/// the points, and no point is in two faces.
[[nodiscard]] std::vector<RoughFace> roughFacesOf(std::span<const OrientedPoint> points, float spacing);

}  // namespace hullwalk
