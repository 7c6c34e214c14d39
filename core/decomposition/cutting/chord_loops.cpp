#include "core/decomposition/cutting/chord_loops.h"

// Highway includes this file again for each instruction set, and picks the best one when the program runs.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/decomposition/cutting/chord_loops.cpp"
#include <hwy/foreach_target.h>

#include "core/geometry/lanes-inl.h"

HWY_BEFORE_NAMESPACE();
namespace hullwalk::HWY_NAMESPACE {

void findSides(std::span<const DiscBlock> discs, std::uint64_t blocks, PlaneSides& sides) {
    const Vectors normal = all(sides.plane.normal);
    const Floats offset = all(sides.plane.d);
    sides.known |= blocks;
    for (; blocks != 0; blocks &= blocks - 1) {
        const auto block = static_cast<std::size_t>(std::countr_zero(blocks));
        const DiscBlock& own = discs[block];
        std::uint32_t cut = 0;
        std::uint32_t above = 0;
        for (std::uint32_t lane = 0; lane < PointSet::kBlock; lane += kLanes) {
            const auto along = [&](const std::array<DiscBlock::Row, 3>& rows) HWY_ATTR {
                return dot({load(&rows[0][lane]), load(&rows[1][lane]), load(&rows[2][lane])}, normal);
            };
            const Floats height = along(own.centre) + offset;
            const Floats facing = along(own.axis);
            cut |= bitsOf(height * height + facing * facing < load(&own.radiusSquared[lane])) << lane;
            above |= bitsOf(height > all(0.0f)) << lane;
        }
        sides.reached[block] = {cut | ~above, cut | above};
    }
}

void findWidest(const GradeBlock* chords, std::size_t points, std::span<const std::uint16_t> members,
                std::uint64_t blocks, GradeBlock* widest) {
    constexpr std::size_t kAtOnce = 3;
    constexpr hn::CappedTag<std::uint8_t, PointSet::kBlock> kBytes;
    while (blocks != 0) {
        // A group that is not full repeats its first block.
        std::array<std::size_t, kAtOnce> group{};
        for (std::size_t next = 0; next < kAtOnce; ++next, blocks &= blocks - 1)
            group[next] = blocks != 0 ? static_cast<std::size_t>(std::countr_zero(blocks)) : group[0];
        for (std::size_t lane = 0; lane < PointSet::kBlock; lane += hn::Lanes(kBytes)) {
            const auto from = [&](std::size_t next, std::size_t point) HWY_ATTR {
                return hn::Load(kBytes, &(chords + group[next] * points)[point].grades[lane]);
            };
            auto first = hn::Zero(kBytes);
            auto second = first;
            auto third = first;
            for (const std::uint16_t point : members) {
                first = hn::Max(first, from(0, point));
                second = hn::Max(second, from(1, point));
                third = hn::Max(third, from(2, point));
            }
            hn::Store(first, kBytes, &widest[group[0]].grades[lane]);
            hn::Store(second, kBytes, &widest[group[1]].grades[lane]);
            hn::Store(third, kBytes, &widest[group[2]].grades[lane]);
        }
    }
}

ChordLoops chordLoopsOfTarget() {
    return {findSides, findWidest};
}

}  // namespace hullwalk::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace hullwalk {

HWY_EXPORT(chordLoopsOfTarget);

ChordLoops chordLoops() {
    return HWY_DYNAMIC_DISPATCH(chordLoopsOfTarget)();
}

}  // namespace hullwalk
#endif
