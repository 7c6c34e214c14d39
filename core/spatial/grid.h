#pragma once

#include <span>
#include <vector>

#include "core/geometry/support.h"

namespace hullwalk {

/// The boxes in the grid's order, as one array for each coordinate, with a spare block at the end of each.
struct BoxArrays {
    std::array<std::vector<float>, 3> low;
    std::array<std::vector<float>, 3> high;
    std::vector<std::uint32_t> ids;
};

/// A uniform grid of moving boxes, filled anew each frame, with one level for each threefold step in their size.
///
/// A box is in the one cell of its low corner. Cells are as wide as their level's largest box, so a box can meet only
/// those in the cells around it. Cells share the slots of a table, in rows, so that the grid has no bounds and three
/// cells in a row are one run of memory.
class Grid {
public:
    /// The boxes must be finite, and must outlive the queries. Without `cells`, each is tested against all the rest.
    void fill(std::span<const Box> boxes, bool cells = true, DataPath path = DataPath::Vectors);

    /// Appends the ids of the overlapping pairs that the boxes from `first` to `end` in the grid's order answer for.
    /// Over all the boxes, each pair comes once, with its lower id first. Returns how many pairs it tested.
    std::size_t findPairs(std::uint32_t first, std::uint32_t end, std::vector<glm::uvec2>& pairs) const;

    /// The cell that a box is in.
    [[nodiscard]] Box cellOf(const Box& box) const;

private:
    static constexpr std::size_t kMostLevels = 8;

    struct Level {
        std::uint32_t boxes = 0;
        Box corners;  // around the low ones
        double cell = 0;
        glm::uvec3 strides{0};  // in the table, for one cell along each axis
        std::uint32_t firstSlot = 0;
        std::uint32_t mask = 0;  // its number of slots, less one

        [[nodiscard]] glm::dvec3 cellAt(glm::vec3 corner) const;
        [[nodiscard]] std::uint32_t keyOf(glm::vec3 corner) const;
        void layOut(std::uint32_t slot);
    };

    [[nodiscard]] std::size_t levelOf(const Box& box) const;

    /// The runs of boxes that the one at this place must be tested against. Returns how many.
    std::size_t runsAround(std::uint32_t place, std::span<glm::uvec2> runs) const;

    std::span<const Box> boxes_;
    bool cells_ = true;
    DataPath path_ = DataPath::Vectors;
    float largest_ = 0;
    std::array<Level, kMostLevels> levels_;  // from the largest boxes down
    std::vector<std::uint32_t> slots_;       // for each id
    std::vector<std::uint32_t> starts_;      // for each slot, where its boxes begin
    BoxArrays sorted_;
};

}  // namespace hullwalk
