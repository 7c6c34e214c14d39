#pragma once

#include <array>
#include <bit>

#include "core/geometry/polytope.h"

namespace hullwalk {

/// How many planes, edges or boxes lie side by side for one vector test.
inline constexpr std::uint32_t kBlockWidth = 8;

using FloatBlock = std::array<float, kBlockWidth>;

[[nodiscard]] constexpr std::uint32_t blocksFor(std::uint32_t items) {
    return (items + kBlockWidth - 1) / kBlockWidth;
}

/// A polytope as the vector tests read it, in rows of 32-bit words with nothing between them: the planes' x, y, z and
/// d, the vertices' x, y and z, and the edges, as pairs of bytes or, among over 256 vertices, of 16 bits. A test may
/// read up to a block past a row's end, and must mask that.
struct ConvexView {
    const float* words;
    std::uint32_t planeCount;
    std::uint32_t vertexCount;
    std::uint32_t edgeCount;

    [[nodiscard]] const float* planeRow(std::size_t row) const { return words + row * planeCount; }
    [[nodiscard]] const float* vertexRow(std::size_t row) const { return planeRow(4) + row * vertexCount; }
    [[nodiscard]] const float* edgeRow() const { return vertexRow(3); }
    [[nodiscard]] bool hasNarrowEdges() const { return vertexCount <= 256; }

    [[nodiscard]] std::size_t wordCount() const {
        return std::size_t{4} * planeCount + std::size_t{3} * vertexCount +
               (hasNarrowEdges() ? (edgeCount + 1) / 2 : edgeCount);
    }

    [[nodiscard]] Plane plane(std::uint32_t index) const {
        return {{planeRow(0)[index], planeRow(1)[index], planeRow(2)[index]}, planeRow(3)[index]};
    }

    [[nodiscard]] glm::vec3 vertex(std::uint32_t index) const {
        return {vertexRow(0)[index], vertexRow(1)[index], vertexRow(2)[index]};
    }

    [[nodiscard]] Edge edge(std::uint32_t index) const {
        if (!hasNarrowEdges())
            return std::bit_cast<Edge>(edgeRow()[index]);
        const auto* pair = reinterpret_cast<const std::uint8_t*>(edgeRow()) + std::size_t{2} * index;
        return {pair[0], pair[1]};
    }
};

}  // namespace hullwalk
