#pragma once

#include "core/spatial/box_tree.h"

namespace hullwalk {

/// A loose octree. Each cell is a cube that is halved along all three axes once it holds more than eight boxes.
/// A box goes to the child that holds its centre if it is no larger than that child, and otherwise stays. So it
/// reaches at most half a cell beyond its cell, and is stored once.
class Octree : public BoxTree {
public:
    static constexpr std::uint32_t kMostLevels = 24;

    struct Cell {
        Box cube;
        std::uint32_t level;  // 0 for the root
    };

    explicit Octree(std::span<const Box> boxes);

    /// Those with a box in or under them. A parent comes before its children.
    [[nodiscard]] std::span<const Cell> cells() const { return cells_; }

    /// That of the smallest cell.
    [[nodiscard]] std::uint32_t deepestLevel() const { return deepestLevel_; }

private:
    /// What fills one slot of a node: a box, or a node and its bounds.
    struct Slot {
        Box box;
        std::uint32_t id;
        std::uint32_t height = 0;  // in nodes
    };

    [[nodiscard]] Slot addCell(const Cell& cell, std::span<Slot> boxes);

    /// One slot for them all, with as many nodes under it as that takes.
    [[nodiscard]] Slot pack(std::span<const Slot> slots);

    std::vector<Cell> cells_;
    std::uint32_t deepestLevel_ = 0;
};

}  // namespace hullwalk
