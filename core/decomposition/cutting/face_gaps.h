#pragma once

#include "core/decomposition/cutting/distance_grid.h"

namespace hullwalk {

struct FaceGap {
    float distance = 0;  // m
    Triangle face{};
    glm::vec3 point{0};  // of that face
};

/// About the widest gap on faces whose corners lie on or near the surface, with no proof that none is wider. A narrower
/// one than `least` is given as that, and the search ends at any that is wider than `most`.
[[nodiscard]] FaceGap widestGapOn(std::span<const Triangle> faces, const DistanceGrid& grid, float least = 0,
                                  float most = kInfinity);

}  // namespace hullwalk
