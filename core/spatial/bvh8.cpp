#include "core/spatial/bvh8.h"

#include "core/spatial/sah_builder.h"

namespace hullwalk {
namespace {

static_assert(SahBuilder::kMostLevels * (kBlockWidth - 1) < Bvh8::kMostPending);

/// Returns the depth of the deepest node that it adds.
std::uint32_t addNode(const SahBuilder& cuts, SahBuilder::Part whole, std::uint32_t depth,
                      std::vector<BoxBlock>& nodes) {
    const std::size_t node = nodes.size();
    nodes.emplace_back().clear();
    std::array<SahBuilder::Part, kBlockWidth> children{};
    const std::uint32_t used = cuts.divide(whole, children);
    std::uint32_t deepest = depth;
    for (std::uint32_t slot = 0; slot < used; ++slot) {
        const SahBuilder::Part child = children[slot];
        const bool single = child.size == 1;
        nodes[node].set(slot, cuts.boundsOf(child), single ? cuts.idOf(child) : Bvh8::kNodeBit | count(nodes));
        if (!single)
            deepest = std::max(deepest, addNode(cuts, child, depth + 1, nodes));
    }
    return deepest;
}

}  // namespace

Bvh8::Bvh8(std::span<const Box> boxes) {
    if (boxes.empty()) {
        nodes_.emplace_back().clear();
        return;
    }
    const SahBuilder cuts(boxes);
    bounds_ = cuts.boundsOf(cuts.whole());
    nodes_.reserve(boxes.size() / 5 + 1);
    depth_ = addNode(cuts, cuts.whole(), 0, nodes_);
}

std::vector<Box> Bvh8::nodesAt(std::uint32_t depth) const {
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

std::vector<Box> Bvh8::nodesIn(const Box& region) const {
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
