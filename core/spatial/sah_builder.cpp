// A BVH built top-down by the binned surface area heuristic (SAH; Wald, 2007), then collapsed to eight children a node
// by dynamic programming (Ylitie, Karras and Laine, 2017).
#include "core/spatial/sah_builder.h"

#include <tbb/parallel_invoke.h>

namespace hullwalk {
namespace {

using Item = SahBuilder::Item;

constexpr std::uint32_t kDeepestFreeCut = SahBuilder::kMostLevels - 32;

std::uint32_t cutByCount(std::span<Item> items, const Box& bounds) {
    const int axis = largestAxis(bounds.size());
    const std::uint32_t half = count(items) / 2;
    std::nth_element(items.begin(), items.begin() + half, items.end(), [axis](const Item& a, const Item& b) {
        return a.box.low[axis] + a.box.high[axis] < b.box.low[axis] + b.box.high[axis];
    });
    return half;
}

/// Low corners, and high ones with the sign turned, so that one vector minimum grows both.
struct Bin {
    std::array<float, 8> least{kInfinity, kInfinity, kInfinity, kInfinity, kInfinity, kInfinity, kInfinity, kInfinity};
    float items = 0;

    static Bin of(const Box& box) {
        return {{box.low.x, box.low.y, box.low.z, 0, -box.high.x, -box.high.y, -box.high.z, 0}, 1};
    }

    void add(const Bin& other) {
#pragma GCC unroll 1
        for (std::size_t i = 0; i < least.size(); ++i)
            least[i] = least[i] < other.least[i] ? least[i] : other.least[i];
        items += other.items;
    }

    /// Surface area times the square root of the count: the boxes tile a surface, so a line meets about that many.
    [[nodiscard]] float cost() const {
        const glm::vec3 size(least[0] + least[4], least[1] + least[5], least[2] + least[6]);
        return (size.x * size.y + size.y * size.z + size.z * size.x) * std::sqrt(items);
    }
};

/// Tries evenly spaced cuts across each axis, and takes the cheapest. Returns how many items come before it; 0 if none
/// divides them.
template <std::size_t kBins>
std::uint32_t cutByArea(std::span<Item> items) {
    Box centres;
    for (const Item& item : items)
        centres.grow(item.box.centre());
    const glm::vec3 scale = (kBins - 0.01f) / glm::max(centres.size(), 1e-20f);
    const auto binsOf = [&](const Item& item) { return glm::ivec3((item.box.centre() - centres.low) * scale); };
    std::array<std::array<Bin, kBins>, 3> bins{};
    for (const Item& item : items) {
        const glm::uvec3 bin = binsOf(item);
        const Bin own = Bin::of(item.box);
        bins[0][bin.x].add(own);
        bins[1][bin.y].add(own);
        bins[2][bin.z].add(own);
    }

    float bestCost = kInfinity;
    glm::ivec2 best(0);  // the axis, and the first bin beyond the cut
    for (std::size_t axis = 0; axis < 3; ++axis) {
        std::array<float, kBins> costBeyond{};
        Bin side;
        for (std::size_t bin = kBins - 1; bin > 0; --bin) {
            side.add(bins[axis][bin]);
            costBeyond[bin] = side.cost();
        }
        side = {};
        for (std::size_t bin = 1; bin < kBins; ++bin) {
            side.add(bins[axis][bin - 1]);
            // An empty side's cost is not a number.
            if (const float cost = side.cost() + costBeyond[bin]; cost < bestCost) {
                bestCost = cost;
                best = glm::ivec2(axis, bin);
            }
        }
    }
    const auto middle =
        std::partition(items.begin(), items.end(), [&](const Item& item) { return binsOf(item)[best.x] < best.y; });
    return static_cast<std::uint32_t>(middle - items.begin());
}

}  // namespace

SahBuilder::SahBuilder(std::span<const Box> boxes) : cuts_(boxes.size() - 1) {
    items_.reserve(boxes.size());
    double area = 0;
    for (const Box& box : boxes) {
        items_.push_back({box, count(items_)});
        area += box.halfArea();
    }
    nodeCost_ = 4 * static_cast<float>(area / static_cast<double>(boxes.size()));
    (void)plan(whole(), 0);
}

std::pair<SahBuilder::Part, SahBuilder::Part> SahBuilder::sidesOf(Part part) const {
    const std::uint32_t before = cuts_[part.cut].before;
    return {{part.first, before, part.cut + 1}, {part.first + before, part.size - before, part.cut + before}};
}

SahBuilder::Costs SahBuilder::plan(Part part, std::uint32_t depth) {
    constexpr std::uint32_t kWorthAThread = 2048;
    if (part.size == 1)
        return {};
    Cut& cut = cuts_[part.cut];
    const std::span<Item> items = std::span(items_).subspan(part.first, part.size);
    cut.before = 0;
    if (depth < kDeepestFreeCut && part.size > 4)
        cut.before = part.size > 64 ? cutByArea<16>(items) : cutByArea<4>(items);
    if (cut.before == 0) {
        for (const Item& item : items)
            cut.bounds.grow(item.box);
        cut.before = cutByCount(items, cut.bounds);
    }

    const std::pair<Part, Part> sides = sidesOf(part);
    std::pair<Costs, Costs> ofSides;
    const auto planFirst = [&] { ofSides.first = plan(sides.first, depth + 1); };
    const auto planSecond = [&] { ofSides.second = plan(sides.second, depth + 1); };
    if (part.size > kWorthAThread) {
        tbb::parallel_invoke(planFirst, planSecond);
    } else {
        planFirst();
        planSecond();
    }
    cut.bounds = boundsOf(sides.first);
    cut.bounds.grow(boundsOf(sides.second));

    Costs costs;
    costs.fill(kInfinity);
    cut.slotsBefore.fill(1);
    for (std::uint8_t slots = 2; slots <= kBlockWidth; ++slots) {
        for (std::uint8_t before = 1; before < slots; ++before) {
            const float cost = ofSides.first[before - 1U] + ofSides.second[slots - before - 1U];
            cut.slotsBefore[slots - 1U] = cost < costs[slots - 1U] ? before : cut.slotsBefore[slots - 1U];
            costs[slots - 1U] = std::min(costs[slots - 1U], cost);
        }
    }
    cut.ownSlotsBefore = cut.slotsBefore.back();
    const float asOneNode = costs.back() + cut.bounds.halfArea() + nodeCost_;
    for (std::size_t slots = 0; slots < kBlockWidth; ++slots) {
        cut.slotsBefore[slots] = slots == 0 || asOneNode < costs[slots] ? 0 : cut.slotsBefore[slots];
        costs[slots] = std::min(costs[slots], asOneNode);
    }
    return costs;
}

void SahBuilder::spread(Part part, std::uint32_t slots, Part*& out) const {
    const std::uint32_t before = part.size == 1 ? 0 : cuts_[part.cut].slotsBefore[slots - 1];
    if (before == 0) {
        *out++ = part;
        return;
    }
    spread(sidesOf(part).first, before, out);
    spread(sidesOf(part).second, slots - before, out);
}

std::uint32_t SahBuilder::divide(Part part, std::array<Part, kBlockWidth>& children) const {
    Part* out = children.data();
    if (part.size == 1) {
        *out++ = part;
    } else {
        spread(sidesOf(part).first, cuts_[part.cut].ownSlotsBefore, out);
        spread(sidesOf(part).second, kBlockWidth - cuts_[part.cut].ownSlotsBefore, out);
    }
    return static_cast<std::uint32_t>(out - children.data());
}

}  // namespace hullwalk
