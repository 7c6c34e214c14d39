#include "core/import/cad/extent_index.h"

#include <numeric>

namespace hullwalk::cad {

ExtentIndex::ExtentIndex(std::span<const Extent> extents) {
    std::vector<std::uint32_t> items(extents.size());
    std::iota(items.begin(), items.end(), 0U);
    nodes_.reserve(2 * items.size());
    if (!items.empty())
        add(extents, items);
}

void ExtentIndex::add(std::span<const Extent> extents, std::span<std::uint32_t> items) {
    const std::uint32_t node = count(nodes_);
    nodes_.push_back({extents[items[0]], items.size() == 1 ? items[0] : kNone, node + 1});
    if (items.size() == 1)
        return;
    Extent centres;
    for (const std::uint32_t item : items) {
        nodes_[node].extent.grow(extents[item]);
        centres.grow(extents[item].centre());
    }
    const int axis = largestAxis(centres.high - centres.low);
    const std::size_t half = items.size() / 2;
    std::ranges::nth_element(items, items.begin() + static_cast<std::ptrdiff_t>(half), {},
                             [&](std::uint32_t item) { return extents[item].low[axis] + extents[item].high[axis]; });
    add(extents, items.first(half));
    add(extents, items.subspan(half));
    nodes_[node].end = count(nodes_);
}

}  // namespace hullwalk::cad
