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

/// For each point.
using Grades = std::array<GradeBlock, PointSet::kMostBlocks>;

/// What a point adds to the cost of its part: its weight, times about a power of the widest gap of its chords. The
/// power is taken in the bits of a float, where adding to the exponent multiplies.
struct ChordCosts {
    static constexpr float kGradesPerDoubling = 36;  // of a gap
    static constexpr std::int32_t kBitsOfOne = std::bit_cast<std::int32_t>(1.0f);

    explicit ChordCosts(float power) {
        setPower(power);
        weights.fill(1);
    }

    void setPower(float power) { bitsPerGrade = static_cast<std::int32_t>(power / kGradesPerDoubling * (1U << 23U)); }

    [[nodiscard]] float of(std::uint8_t grade) const {
        return std::bit_cast<float>(kBitsOfOne + bitsPerGrade * grade) - 1;
    }

    std::int32_t bitsPerGrade = 0;
    std::array<float, PointSet::kMostPoints> weights;
};

/// The inner loops of `ChordJudge`. They give the same bits on every processor.
struct ChordLoops {
    /// Makes `sides` know these blocks.
    void (*findSides)(std::span<const DiscBlock> discs, std::uint64_t blocks, PlaneSides& sides);

    /// For each point of the part's blocks, the highest grade of its chords to the members. For each block in turn,
    /// `chords` has the grades from each of `points` points.
    void (*findWidest)(const GradeBlock* chords, std::size_t points, const PointSet& part, Grades& widest);

    /// Of the part's members.
    float (*sumCosts)(const PointSet& part, const Grades& widest, const ChordCosts& costs);
};

/// For the best instruction set of this processor.
[[nodiscard]] ChordLoops chordLoops();

}  // namespace hullwalk
