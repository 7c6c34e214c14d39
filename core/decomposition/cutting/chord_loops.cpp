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

/// As `PointSet::listed`, but with no branch for each member.
HWY_INLINE std::span<const std::uint16_t> membersOf(const PointSet& part, PointSet::List& list) {
    constexpr hn::CappedTag<std::uint16_t, 8> kIndices;
    std::size_t size = 0;
    for (std::uint64_t blocks = part.blocks; blocks != 0; blocks &= blocks - 1) {
        const auto block = static_cast<std::size_t>(std::countr_zero(blocks));
        const auto first = hn::Set(kIndices, static_cast<std::uint16_t>(PointSet::kBlock * block));
        for (std::size_t lane = 0; lane < PointSet::kBlock; lane += hn::MaxLanes(kIndices)) {
            const std::array<std::uint8_t, 8> bits{static_cast<std::uint8_t>(part.masks[block] >> lane)};
            size += hn::CompressBitsStore(first + hn::Iota(kIndices, static_cast<std::uint16_t>(lane)), bits.data(),
                                          kIndices, &list[size]);
        }
    }
    return std::span(list).first(size);
}

void findWidest(const GradeBlock* chords, std::size_t points, const PointSet& part, Grades& widest) {
    constexpr std::size_t kAtOnce = 3;
    constexpr hn::CappedTag<std::uint8_t, PointSet::kBlock> kBytes;
    PointSet::List list;
    const std::span<const std::uint16_t> members = membersOf(part, list);
    for (std::uint64_t blocks = part.blocks; blocks != 0;) {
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

float sumCosts(const PointSet& part, const Grades& widest, const ChordCosts& costs) {
    constexpr hn::RebindToSigned<FloatTag> kInts;
    constexpr hn::Rebind<std::uint8_t, FloatTag> kBytes;
    FloatBlock sums{};  // as many for every instruction set, so that all round alike
    for (std::uint64_t blocks = part.blocks; blocks != 0; blocks &= blocks - 1) {
        const auto block = static_cast<std::size_t>(std::countr_zero(blocks));
        for (std::uint32_t lane = 0; lane < PointSet::kBlock; lane += kLanes) {
            const auto grades = hn::PromoteTo(kInts, hn::LoadU(kBytes, &widest[block].grades[lane]));
            const Floats power = hn::BitCast(
                kFloats, hn::Set(kInts, ChordCosts::kBitsOfOne) + hn::Set(kInts, costs.bitsPerGrade) * grades);
            const Floats cost = (power - all(1.0f)) * load(&costs.weights[PointSet::kBlock * block + lane]);
            const std::array<std::uint8_t, 8> bits{static_cast<std::uint8_t>(part.masks[block] >> lane)};
            float* sum = &sums[lane % kBlockWidth];
            hn::StoreU(load(sum) + hn::IfThenElseZero(hn::LoadMaskBits(kFloats, bits.data()), cost), kFloats, sum);
        }
    }
    return ((sums[0] + sums[1]) + (sums[2] + sums[3])) + ((sums[4] + sums[5]) + (sums[6] + sums[7]));
}

ChordLoops chordLoopsOfTarget() {
    return {findSides, findWidest, sumCosts};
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
