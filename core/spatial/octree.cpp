// A loose octree with a looseness of two (Ulrich, "Loose Octrees", 2000), built top-down. A query tests the bounds of
// what a cell holds, which lie within the loose cube and cull more than that would.
#include "core/spatial/octree.h"

namespace hullwalk {
namespace {

// On the stack, each level leaves seven siblings and one slot for the boxes that stayed. Those boxes are a tree of at
// most eleven more nodes in depth.
static_assert((Octree::kMostLevels + 11) * kBlockWidth < BoxTree::kMostPending);

constexpr std::uint32_t kStays = 8;

/// One bit for each axis on which the box's centre is in the upper half, or kStays.
std::uint32_t octantOf(const Box& box, const Box& cube) {
    if (largest(box.size()) > 0.5f * largest(cube.size()))
        return kStays;
    const glm::uvec3 upper = glm::greaterThanEqual(box.centre(), cube.centre());
    return upper.x | upper.y << 1U | upper.z << 2U;
}

Box childOf(const Box& cube, std::uint32_t octant) {
    const glm::bvec3 upper(octant & 1U, octant & 2U, octant & 4U);
    return {glm::mix(cube.low, cube.centre(), upper), glm::mix(cube.centre(), cube.high, upper)};
}

}  // namespace

Octree::Octree(std::span<const Box> boxes) {
    nodes_.emplace_back().clear();
    std::vector<Slot> slots;
    slots.reserve(boxes.size());
    for (const Box& box : boxes) {
        slots.push_back({box, count(slots)});
        bounds_.grow(box);
    }
    if (boxes.empty())
        return;
    const Slot root = addCell({{bounds_.low, bounds_.low + largest(bounds_.size())}, 0}, slots);
    if (root.height == 0) {
        nodes_[0].set(0, root.box, root.id);
        return;
    }
    assert(root.id == (kNodeBit | (count(nodes_) - 1)) && "the root is the last node to be packed");
    nodes_[0] = nodes_.back();
    nodes_.pop_back();
    depth_ = root.height - 1;
}

Octree::Slot Octree::addCell(const Cell& cell, std::span<Slot> boxes) {
    cells_.push_back(cell);
    deepestLevel_ = std::max(deepestLevel_, cell.level);
    if (boxes.size() <= kBlockWidth || cell.level + 1 == kMostLevels)
        return pack(boxes);

    std::vector<Slot> slots;
    for (std::uint32_t octant = 0; octant < kStays; ++octant) {
        const auto others = std::partition(boxes.begin(), boxes.end(),
                                           [&](const Slot& slot) { return octantOf(slot.box, cell.cube) == octant; });
        if (others != boxes.begin())
            slots.push_back(addCell({childOf(cell.cube, octant), cell.level + 1}, {boxes.begin(), others}));
        boxes = {others, boxes.end()};
    }
    if (!slots.empty() && slots.size() + boxes.size() > kBlockWidth)
        return pack(std::array{pack(slots), pack(boxes)});
    slots.insert(slots.end(), boxes.begin(), boxes.end());
    return pack(slots);
}

Octree::Slot Octree::pack(std::span<const Slot> slots) {
    if (slots.size() == 1)
        return slots[0];
    std::size_t share = 1;  // how many go under each slot of this node
    while (share * kBlockWidth < slots.size())
        share *= kBlockWidth;
    BoxBlock node;
    node.clear();
    Slot whole{};
    for (std::uint32_t place = 0; place * share < slots.size(); ++place) {
        const Slot part = pack(slots.subspan(place * share, std::min(share, slots.size() - place * share)));
        node.set(place, part.box, part.id);
        whole.box.grow(part.box);
        whole.height = std::max(whole.height, part.height + 1);
    }
    whole.id = kNodeBit | count(nodes_);
    nodes_.push_back(node);
    return whole;
}

}  // namespace hullwalk
