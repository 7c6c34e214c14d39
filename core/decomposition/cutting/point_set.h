#pragma once

#include <array>
#include <bit>
#include <span>

#include "core/decomposition/common/dice.h"

namespace hullwalk {

/// Some of a few thousand numbered points, as bits. Points with like numbers lie together, so a set meets few blocks.
struct PointSet {
    static constexpr std::size_t kBlock = 32;
    static constexpr std::size_t kMostBlocks = 64;
    static constexpr std::size_t kMostPoints = kBlock * kMostBlocks;

    using List = std::array<std::uint16_t, kMostPoints + kBlock>;  // with room for a vector's spare lanes

    std::uint64_t blocks = 0;                      // a bit for each block that has a member
    std::array<std::uint32_t, kMostBlocks> masks;  // a bit for each member; those of the other blocks mean nothing

    template <class Visit>
    void forEachBlock(const Visit& visit) const {
        for (std::uint64_t left = blocks; left != 0; left &= left - 1)
            visit(static_cast<std::size_t>(std::countr_zero(left)));
    }

    [[nodiscard]] std::size_t size() const {
        int members = 0;
        forEachBlock([&](std::size_t block) { members += std::popcount(masks[block]); });
        return static_cast<std::size_t>(members);
    }

    /// In rising order. The result lies in `list`.
    [[nodiscard]] std::span<const std::uint16_t> listed(List& list) const {
        std::size_t size = 0;
        forEachBlock([&](std::size_t block) {
            for (std::uint32_t left = masks[block]; left != 0; left &= left - 1)
                list[size++] =
                    static_cast<std::uint16_t>(kBlock * block + static_cast<std::size_t>(std::countr_zero(left)));
        });
        return std::span(list).first(size);
    }

    /// About every fourth member.
    [[nodiscard]] PointSet thinned() const {
        PointSet few;
        forEachBlock([&](std::size_t block) {
            few.masks[block] = masks[block] & 0x11111111U;
            few.blocks |= static_cast<std::uint64_t>(few.masks[block] != 0) << block;
        });
        return few;
    }

    [[nodiscard]] bool isWithin(const PointSet& other) const {
        if ((blocks & ~other.blocks) != 0)
            return false;
        std::uint32_t extra = 0;
        forEachBlock([&](std::size_t block) { extra |= masks[block] & ~other.masks[block]; });
        return extra == 0;
    }
};

/// Draws members of a set that is not empty. Each block is as likely as any other, so the members of a sparse one come
/// up more often. The set must outlive it.
class PointDraw {
public:
    explicit PointDraw(const PointSet& set) : set_(set) {
        set.forEachBlock([this](std::size_t block) { blocks_[count_++] = static_cast<std::uint8_t>(block); });
    }

    [[nodiscard]] std::size_t next(Dice& dice) const {
        const std::size_t drawn = dice.below(count_ * PointSet::kBlock);
        const std::size_t block = blocks_[drawn / PointSet::kBlock];
        const std::uint32_t fromDrawn = std::rotr(set_.masks[block], static_cast<int>(drawn % PointSet::kBlock));
        const std::size_t slot = drawn + static_cast<std::size_t>(std::countr_zero(fromDrawn));
        return PointSet::kBlock * block + slot % PointSet::kBlock;
    }

private:
    const PointSet& set_;
    std::array<std::uint8_t, PointSet::kMostBlocks> blocks_;
    std::size_t count_ = 0;
};

}  // namespace hullwalk
