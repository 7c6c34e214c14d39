#pragma once

#include "core/import/cad/shell.h"

namespace hullwalk::cad {

/// A binary BVH, split at medians. Unlike the scene's indexes it has double precision and starts no threads.
class ExtentIndex {
public:
    ExtentIndex() = default;
    explicit ExtentIndex(std::span<const Extent> extents);

    /// Calls `visit` with the index of each extent that `accepts`, which must also accept any extent around one.
    template <class Test, class Visit>
    void search(const Test& accepts, const Visit& visit) const {
        for (std::uint32_t at = 0; at < nodes_.size();) {
            const Node& node = nodes_[at];
            const bool accepted = accepts(node.extent);
            if (accepted && node.item != kNone)
                visit(node.item);
            at = accepted ? at + 1 : node.end;
        }
    }

    template <class Visit>
    void overlapping(const Extent& region, const Visit& visit) const {
        search([&](const Extent& extent) { return extent.overlaps(region); }, visit);
    }

    /// Those that the ray passes within `margin` of, from `from` up to `reach` times `way`.
    template <class Visit>
    void along(Point from, Point way, double reach, double margin, const Visit& visit) const {
        const Point rate = 1.0 / glm::mix(way, Point(1e-300), glm::equal(way, Point(0)));
        search(
            [&](const Extent& extent) {
                double enter = 0;
                double leave = reach;
                for (int axis = 0; axis < 3; ++axis) {
                    const double a = (extent.low[axis] - margin - from[axis]) * rate[axis];
                    const double b = (extent.high[axis] + margin - from[axis]) * rate[axis];
                    enter = std::max(enter, std::min(a, b));
                    leave = std::min(leave, std::max(a, b));
                }
                return enter <= leave;
            },
            visit);
    }

    [[nodiscard]] Extent extent() const { return nodes_.empty() ? Extent() : nodes_[0].extent; }

private:
    struct Node {
        Extent extent;
        std::uint32_t item;  // kNone unless it is a leaf
        std::uint32_t end;   // the first node that is not below it
    };

    void add(std::span<const Extent> extents, std::span<std::uint32_t> items);

    std::vector<Node> nodes_;  // depth first
};

}  // namespace hullwalk::cad
