#pragma once

#include "core/decomposition/cutting/point_set.h"
#include "core/geometry/plane.h"

namespace hullwalk {

/// The discs of surface that a block's points stand for.
struct DiscBlock {
    using Row = std::array<float, PointSet::kBlock>;

    std::array<Row, 3> centre;
    std::array<Row, 3> axis;  // the normal times the radius
    Row radiusSquared;
};

/// A plane, with the points whose discs reach each side of it, for the blocks that have been asked about.
struct PlaneSides {
    Plane plane{};
    std::uint64_t known = 0;                                                  // a bit for each block
    std::array<std::array<std::uint32_t, 2>, PointSet::kMostBlocks> reached;  // behind it, and before it

    void moveTo(const Plane& other) {
        plane = other;
        known = 0;
    }
};

/// A byte for each point of a block.
struct alignas(PointSet::kBlock) GradeBlock {
    std::array<std::uint8_t, PointSet::kBlock> grades;
};

/// The inner loops of `ChordJudge`. They give the same bits on every processor.
struct ChordLoops {
    /// Makes `sides` know these blocks.
    void (*findSides)(std::span<const DiscBlock> discs, std::uint64_t blocks, PlaneSides& sides);

    /// For each point of these blocks, the highest grade of its chords to the members. For each block in turn, `chords`
    /// has the grades from each of `points` points.
    void (*findWidest)(const GradeBlock* chords, std::size_t points, std::span<const std::uint16_t> members,
                       std::uint64_t blocks, GradeBlock* widest);
};

/// For the best instruction set of this processor.
[[nodiscard]] ChordLoops chordLoops();

}  // namespace hullwalk
