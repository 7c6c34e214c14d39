#include "core/spatial/octree.h"

#include "core/spatial/cut_tree.h"

namespace hullwalk {
namespace {

static_assert(CutTree::kMostLevels * (kBlockWidth - 1) < Octree::kMostPending);

/// Returns the depth of the deepest cell that it adds.
std::uint32_t addCell(const CutTree& cuts, CutTree::Part whole, std::uint32_t depth, std::vector<BoxBlock>& cells) {
    const std::size_t cell = cells.size();
    cells.emplace_back().clear();
    std::array<CutTree::Part, kBlockWidth> children{};
    const std::uint32_t used = cuts.divide(whole, children);
    std::uint32_t deepest = depth;
    for (std::uint32_t slot = 0; slot < used; ++slot) {
        const CutTree::Part child = children[slot];
        const bool single = child.size == 1;
        cells[cell].set(slot, cuts.boundsOf(child), single ? cuts.idOf(child) : Octree::kCellBit | count(cells));
        if (!single)
            deepest = std::max(deepest, addCell(cuts, child, depth + 1, cells));
    }
    return deepest;
}

}  // namespace

Octree::Octree(std::span<const Box> boxes) {
    if (boxes.empty()) {
        cells_.emplace_back().clear();
        return;
    }
    const CutTree cuts(boxes);
    bounds_ = cuts.boundsOf(cuts.whole());
    cells_.reserve(boxes.size() / 5 + 1);
    depth_ = addCell(cuts, cuts.whole(), 0, cells_);
}

std::vector<Box> Octree::cellsAt(std::uint32_t depth) const {
    std::vector<std::uint32_t> level{0};
    std::vector<Box> boxes(bounds_.empty() ? 0 : 1, bounds_);
    for (std::uint32_t reached = 0; reached < depth && !level.empty(); ++reached) {
        std::vector<std::uint32_t> next;
        boxes.clear();
        for (const std::uint32_t cell : level) {
            for (std::uint32_t slot = 0; slot < kBlockWidth; ++slot) {
                const std::uint32_t id = cells_[cell].ids[slot];
                if (id != kNone && (id & kCellBit) != 0) {
                    next.push_back(id & ~kCellBit);
                    boxes.push_back(cells_[cell].box(slot));
                }
            }
        }
        level = std::move(next);
    }
    return boxes;
}

std::vector<Box> Octree::cellsIn(const Box& region) const {
    std::vector<Box> boxes(bounds_.overlaps(region) ? 1 : 0, bounds_);
    for (std::vector<std::uint32_t> pending{0}; !pending.empty();) {
        const BoxBlock& cell = cells_[pending.back()];
        pending.pop_back();
        for (std::uint32_t slot = 0; slot < kBlockWidth; ++slot) {
            if ((cell.ids[slot] & kCellBit) != 0 && cell.box(slot).overlaps(region)) {
                pending.push_back(cell.ids[slot] & ~kCellBit);
                boxes.push_back(cell.box(slot));
            }
        }
    }
    return boxes;
}

}  // namespace hullwalk
