#include "core/spatial/octree.h"

#include <tuple>

namespace hullwalk {
namespace {

// From this depth on, cells are halved by count. That adds at most 11 levels, and bounds the walks' stacks.
constexpr std::uint32_t kDeepestFreeCut = 20;
static_assert((kDeepestFreeCut + 12) * (kBlockWidth - 1) < Octree::kMostPending);

struct Item {
    Box box;
    std::uint32_t id;
};

struct Group {
    std::span<Item> items;
    Box bounds;
};

Group groupOf(std::span<Item> items) {
    Group group{items, {}};
    for (const Item& item : items)
        group.bounds.grow(item.box);
    return group;
}

std::pair<Group, Group> cutByCount(const Group& group) {
    const int axis = largestAxis(group.bounds.size());
    const std::size_t half = group.items.size() / 2;
    std::nth_element(group.items.begin(), group.items.begin() + static_cast<std::ptrdiff_t>(half), group.items.end(),
                     [axis](const Item& a, const Item& b) { return a.box.centre()[axis] < b.box.centre()[axis]; });
    return {groupOf(group.items.first(half)), groupOf(group.items.subspan(half))};
}

/// Tries evenly spaced cuts across each axis, and takes the one with the least surface times contents.
std::pair<Group, Group> cutByArea(const Group& group) {
    constexpr std::size_t kBins = 8;
    struct Bin {
        Box bounds;
        float items = 0;

        void add(const Box& box, float more) {
            bounds.grow(box);
            items += more;
        }
    };

    Box centres;
    for (const Item& item : group.items)
        centres.grow(item.box.centre());
    const glm::vec3 scale = (kBins - 0.01f) / glm::max(centres.size(), 1e-20f);
    const auto binsOf = [&](const Item& item) { return glm::ivec3((item.box.centre() - centres.low) * scale); };
    std::array<std::array<Bin, kBins>, 3> bins{};
    for (const Item& item : group.items) {
        const glm::uvec3 bin = binsOf(item);
        bins[0][bin.x].add(item.box, 1);
        bins[1][bin.y].add(item.box, 1);
        bins[2][bin.z].add(item.box, 1);
    }

    float bestCost = kInfinity;
    glm::ivec2 bestCut(0);  // the axis, and the first bin beyond the cut
    std::pair<Group, Group> best;
    for (std::size_t axis = 0; axis < 3; ++axis) {
        std::array<Bin, kBins> beyond = bins[axis];
        for (std::size_t bin = kBins - 1; bin > 1; --bin)
            beyond[bin - 1].add(beyond[bin].bounds, beyond[bin].items);
        Bin before;
        for (std::size_t bin = 1; bin < kBins; ++bin) {
            before.add(bins[axis][bin - 1].bounds, bins[axis][bin - 1].items);
            const float cost =
                before.bounds.halfArea() * before.items + beyond[bin].bounds.halfArea() * beyond[bin].items;
            if (before.items > 0 && beyond[bin].items > 0 && cost < bestCost) {
                bestCost = cost;
                bestCut = glm::ivec2(axis, bin);
                best.first.bounds = before.bounds;
                best.second.bounds = beyond[bin].bounds;
            }
        }
    }
    if (bestCost == kInfinity)
        return cutByCount(group);
    const auto middle = std::partition(group.items.begin(), group.items.end(),
                                       [&](const Item& item) { return binsOf(item)[bestCut.x] < bestCut.y; });
    best.first.items = {group.items.begin(), middle};
    best.second.items = {middle, group.items.end()};
    return best;
}

/// Cuts the group into at most eight, and returns how many.
std::uint32_t divide(const Group& whole, bool byCount, std::array<Group, kBlockWidth>& children) {
    if (whole.items.size() <= kBlockWidth) {
        for (std::size_t i = 0; i < whole.items.size(); ++i)
            children[i] = groupOf(whole.items.subspan(i, 1));
        return count(whole.items);
    }
    // A group that fits one cell is left whole: cutting it would only make emptier cells.
    const auto urgency = [byCount](const Group& group) {
        if (group.items.size() <= kBlockWidth)
            return -1.0f;
        return byCount ? static_cast<float>(group.items.size()) : group.bounds.halfArea();
    };
    children[0] = whole;
    std::uint32_t made = 1;
    for (; made < kBlockWidth; ++made) {
        Group& next = *std::max_element(children.begin(), children.begin() + made,
                                        [&](const Group& a, const Group& b) { return urgency(a) < urgency(b); });
        if (urgency(next) < 0)
            break;
        std::tie(next, children[made]) = byCount ? cutByCount(next) : cutByArea(next);
    }
    // Spare slots take the boxes of small groups directly, which saves a cell for each.
    for (std::uint32_t i = 0; i < made; ++i) {
        const std::span<Item> items = children[i].items;
        if (made + items.size() - 1 > kBlockWidth)
            continue;
        children[i] = groupOf(items.first(1));
        for (std::size_t item = 1; item < items.size(); ++item)
            children[made++] = groupOf(items.subspan(item, 1));
    }
    return made;
}

/// Returns the depth of the deepest cell that it adds.
std::uint32_t addCell(const Group& group, std::uint32_t depth, std::vector<BoxBlock>& cells) {
    const std::size_t cell = cells.size();
    cells.emplace_back().clear();
    std::array<Group, kBlockWidth> children;
    const std::uint32_t used = divide(group, depth >= kDeepestFreeCut, children);
    std::uint32_t deepest = depth;
    for (std::uint32_t slot = 0; slot < used; ++slot) {
        const Group& child = children[slot];
        const bool single = child.items.size() == 1;
        cells[cell].set(slot, child.bounds, single ? child.items[0].id : Octree::kCellBit | count(cells));
        if (!single)
            deepest = std::max(deepest, addCell(child, depth + 1, cells));
    }
    return deepest;
}

}  // namespace

Octree::Octree(std::span<const Box> boxes) {
    std::vector<Item> items;
    items.reserve(boxes.size());
    for (const Box& box : boxes)
        items.push_back({box, count(items)});
    const Group all = groupOf(items);
    bounds_ = all.bounds;
    depth_ = addCell(all, 0, cells_);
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
