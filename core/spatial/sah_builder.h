#pragma once

#include <span>
#include <vector>

#include "core/geometry/box.h"
#include "core/geometry/convex_view.h"

namespace hullwalk {

/// The plan of a BVH. Boxes are cut in two again and again, and then the cuts are grouped into nodes of up to
/// eight parts so that the nodes have the least surface in all, which is what a query's cost goes by.
class SahBuilder {
public:
    /// Cuts within cuts. From some depth on they are by count, to hold this for any 2^32 boxes.
    static constexpr std::size_t kMostLevels = 72;

    /// A run of the boxes, in the order that the cuts gave them.
    struct Part {
        std::uint32_t first;
        std::uint32_t size;
        std::uint32_t cut;  // which one divides it, unless it is a single box
    };

    /// There must be at least one. Runs on TBB's threads; the result does not depend on how many there are.
    explicit SahBuilder(std::span<const Box> boxes);

    [[nodiscard]] Part whole() const { return {0, count(items_), 0}; }
    [[nodiscard]] Box boundsOf(Part part) const {
        return part.size == 1 ? items_[part.first].box : cuts_[part.cut].bounds;
    }
    [[nodiscard]] std::uint32_t idOf(Part single) const { return items_[single.first].id; }

    /// The parts of the node for `part`. Returns how many there are.
    std::uint32_t divide(Part part, std::array<Part, kBlockWidth>& children) const;

    struct Item {
        Box box;
        std::uint32_t id;
    };

private:
    /// The least cost of a part that may take up to 1, 2, … 8 slots of a node.
    using Costs = std::array<float, kBlockWidth>;

    struct Cut {
        Box bounds;
        std::uint32_t before;                               // how many boxes go to the first side
        std::array<std::uint8_t, kBlockWidth> slotsBefore;  // out of 1, 2, … 8; 0 where the part is best as one node
        std::uint8_t ownSlotsBefore;                        // in that node
    };

    [[nodiscard]] std::pair<Part, Part> sidesOf(Part part) const;
    Costs plan(Part part, std::uint32_t depth);
    void spread(Part part, std::uint32_t slots, Part*& out) const;

    std::vector<Item> items_;
    std::vector<Cut> cuts_;
    float nodeCost_ = 0;  // m²; added for each node, so that nodes are full
};

}  // namespace hullwalk
