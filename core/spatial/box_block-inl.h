// Vector tests of eight boxes. Each returns one bit for each slot that passes.
#if defined(HULLWALK_BOX_BLOCK_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef HULLWALK_BOX_BLOCK_INL_H
#undef HULLWALK_BOX_BLOCK_INL_H
#else
#define HULLWALK_BOX_BLOCK_INL_H
#endif

#include "core/geometry/lanes-inl.h"
#include "core/spatial/octree.h"

HWY_BEFORE_NAMESPACE();
namespace hullwalk::HWY_NAMESPACE {

HWY_INLINE std::uint32_t slotsOverlapping(const BoxBlock& block, const Box& region) {
    std::uint32_t slots = 0;
    for (std::uint32_t lane = 0; lane < kBlockWidth; lane += kLanes) {
        const Floats x =
            hn::Max(load(block.low[0], lane) - all(region.high.x), all(region.low.x) - load(block.high[0], lane));
        const Floats y =
            hn::Max(load(block.low[1], lane) - all(region.high.y), all(region.low.y) - load(block.high[1], lane));
        const Floats z =
            hn::Max(load(block.low[2], lane) - all(region.high.z), all(region.low.z) - load(block.high[2], lane));
        slots |= bitsOf(hn::Max(x, hn::Max(y, z)) <= all(0.0f)) << lane;
    }
    return slots;
}

/// A box that moves along a straight way.
class MovingBox {
public:
    HWY_INLINE MovingBox(const Box& box, glm::vec3 motion) {
        constexpr float kStill = 1e-20f;  // in place of zero, whose inverse times zero is not a number
        for (std::size_t axis = 0; axis < 3; ++axis) {
            const auto i = static_cast<int>(axis);
            const float speed = std::abs(motion[i]) < kStill ? kStill : motion[i];
            backwards_[axis] = speed < 0;
            front_[axis] = speed < 0 ? box.low[i] : box.high[i];
            back_[axis] = speed < 0 ? box.high[i] : box.low[i];
            inverse_[axis] = 1 / speed;
        }
    }

    /// The slots that it meets within `limit` of the way, and in `entries` how soon.
    HWY_INLINE std::uint32_t slotsMet(const BoxBlock& block, float limit, FloatBlock& entries) const {
        std::uint32_t slots = 0;
        for (std::uint32_t lane = 0; lane < kBlockWidth; lane += kLanes) {
            const Floats enter = hn::Max(hn::Max(entering<0>(block, lane), entering<1>(block, lane)),
                                         hn::Max(entering<2>(block, lane), all(0.0f)));
            const Floats exit = hn::Min(hn::Min(leaving<0>(block, lane), leaving<1>(block, lane)),
                                        hn::Min(leaving<2>(block, lane), all(limit)));
            hn::StoreU(enter, kFloats, entries.data() + lane);
            slots |= bitsOf(enter <= exit) << lane;
        }
        return slots;
    }

private:
    template <std::size_t kAxis>
    [[nodiscard]] HWY_INLINE Floats entering(const BoxBlock& block, std::uint32_t lane) const {
        return (load((backwards_[kAxis] ? block.high : block.low)[kAxis], lane) - all(front_[kAxis])) *
               all(inverse_[kAxis]);
    }

    template <std::size_t kAxis>
    [[nodiscard]] HWY_INLINE Floats leaving(const BoxBlock& block, std::uint32_t lane) const {
        return (load((backwards_[kAxis] ? block.low : block.high)[kAxis], lane) - all(back_[kAxis])) *
               all(inverse_[kAxis]);
    }

    std::array<bool, 3> backwards_{};
    std::array<float, 3> front_{};
    std::array<float, 3> back_{};
    std::array<float, 3> inverse_{};
};

}  // namespace hullwalk::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
