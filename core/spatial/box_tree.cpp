#include "core/spatial/box_tree.h"

namespace hullwalk {

std::vector<std::uint32_t> BoxTree::idsIn(const Box& region) const {
    std::vector<std::uint32_t> ids;
    forEachIn(region, [&](std::uint32_t id) { ids.push_back(id); });
    std::ranges::sort(ids);
    return ids;
}

std::vector<Box> BoxTree::nodesAt(std::uint32_t depth) const {
    std::vector<std::uint32_t> level{0};
    std::vector<Box> boxes(bounds_.empty() ? 0 : 1, bounds_);
    for (std::uint32_t reached = 0; reached < depth && !level.empty(); ++reached) {
        std::vector<std::uint32_t> next;
        boxes.clear();
        for (const std::uint32_t node : level) {
            for (std::uint32_t slot = 0; slot < kBlockWidth; ++slot) {
                const std::uint32_t id = nodes_[node].ids[slot];
                if (id != kNone && (id & kNodeBit) != 0) {
                    next.push_back(id & ~kNodeBit);
                    boxes.push_back(nodes_[node].box(slot));
                }
            }
        }
        level = std::move(next);
    }
    return boxes;
}

std::vector<Box> BoxTree::nodesIn(const Box& region) const {
    std::vector<Box> boxes(bounds_.overlaps(region) ? 1 : 0, bounds_);
    for (std::vector<std::uint32_t> pending{0}; !pending.empty();) {
        const BoxBlock& node = nodes_[pending.back()];
        pending.pop_back();
        for (std::uint32_t slot = 0; slot < kBlockWidth; ++slot) {
            if ((node.ids[slot] & kNodeBit) != 0 && node.box(slot).overlaps(region)) {
                pending.push_back(node.ids[slot] & ~kNodeBit);
                boxes.push_back(node.box(slot));
            }
        }
    }
    return boxes;
}

}  // namespace hullwalk
