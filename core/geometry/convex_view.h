#pragma once

#include <array>
#include <span>

#include "core/geometry/polytope.h"

namespace hullwalk {

/// How many planes, edges or boxes lie side by side for one vector test.
inline constexpr std::uint32_t kBlockWidth = 8;

using FloatBlock = std::array<float, kBlockWidth>;

[[nodiscard]] constexpr std::uint32_t blocksFor(std::uint32_t items) {
    return (items + kBlockWidth - 1) / kBlockWidth;
}

struct alignas(32) PlaneBlock {
    FloatBlock x;
    FloatBlock y;
    FloatBlock z;
    FloatBlock d;
};

/// A polytope as the vector tests read it. Planes and edges repeat their last entry up to a whole block.
struct ConvexView {
    std::span<const PlaneBlock> blocks;
    std::span<const Edge> edges;
    std::span<const glm::vec3> vertices;

    [[nodiscard]] Plane plane(std::uint32_t index) const {
        const PlaneBlock& block = blocks[index / kBlockWidth];
        const std::uint32_t lane = index % kBlockWidth;
        return {{block.x[lane], block.y[lane], block.z[lane]}, block.d[lane]};
    }
};

}  // namespace hullwalk
