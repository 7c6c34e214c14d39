#include "core/spatial/bvh8.h"

#include "core/spatial/sah_builder.h"

namespace hullwalk {
namespace {

static_assert(SahBuilder::kMostLevels * (kBlockWidth - 1) < BoxTree::kMostPending);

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
        nodes[node].set(slot, cuts.boundsOf(child), single ? cuts.idOf(child) : BoxTree::kNodeBit | count(nodes));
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

}  // namespace hullwalk
