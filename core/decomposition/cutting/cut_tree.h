#pragma once

#include <vector>

#include "core/decomposition/common/dice.h"
#include "core/geometry/plane.h"

namespace hullwalk {

/// How far the hulls of some parts stand off the mesh.
struct Looseness {
    double cost = 0;  // a sum of high powers of gaps: it follows the widest, but gains from any other that narrows
    float gap = 0;    // m; the widest

    [[nodiscard]] Looseness operator+(const Looseness& other) const {
        return {cost + other.cost, std::max(gap, other.gap)};
    }
};

/// A BSP tree. Its cells do not overlap, and so neither do the hulls of what lies in them.
struct CutTree {
    Looseness looseness;         // of all its leaves
    Plane plane{};               // unless it is a leaf
    std::vector<CutTree> sides;  // none for a leaf; else what is behind the plane, and what is before it
    std::uint64_t digest = 0;    // of what a leaf held when it was judged; a move changes only some leaves

    [[nodiscard]] std::size_t leaves() const { return sides.empty() ? 1 : sides[0].leaves() + sides[1].leaves(); }
};

[[nodiscard]] inline std::uint64_t digestWith(std::uint64_t digest, std::uint32_t word) {
    return (digest + word + 1) * 0x9E3779B97F4A7C15ULL;
}

/// Enough of a part's shape to choose planes by.
struct Sketch {
    static constexpr std::size_t kMostPoints = 40;
    static constexpr std::size_t kMostFaces = 10;

    std::vector<glm::vec3> points;  // a few dozen, spread over it
    std::vector<Plane> faces;       // of its largest flat faces
};

}  // namespace hullwalk
