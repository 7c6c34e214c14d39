#pragma once

#include "core/decomposition/cutting/distance_grid.h"

namespace hullwalk {

struct FaceGap {
    float distance = 0;  // m
    Triangle face{};
};

/// About the widest gap on faces whose corners lie on the surface, with no proof that none is wider.
[[nodiscard]] FaceGap widestGapOn(std::span<const Triangle> faces, const DistanceGrid& grid);

}  // namespace hullwalk
