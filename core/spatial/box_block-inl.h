// Vector tests of eight boxes. Each returns one bit for each slot that passes.
#if defined(HULLWALK_BOX_BLOCK_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef HULLWALK_BOX_BLOCK_INL_H
#undef HULLWALK_BOX_BLOCK_INL_H
#else
#define HULLWALK_BOX_BLOCK_INL_H
#endif

#include "core/geometry/lanes-inl.h"
#include "core/geometry/probe.h"
#include "core/spatial/box_tree.h"

HWY_BEFORE_NAMESPACE();
namespace hullwalk::HWY_NAMESPACE {

HWY_INLINE std::uint32_t firstSlot(std::uint32_t slots) {
    return static_cast<std::uint32_t>(std::countr_zero(slots));
}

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

/// Those whose boxes are within `radius` of the region. It is tighter than a padded region at edges and corners.
HWY_INLINE std::uint32_t slotsWithin(const BoxBlock& block, const Box& region, float radius) {
    std::uint32_t slots = 0;
    for (std::uint32_t lane = 0; lane < kBlockWidth; lane += kLanes) {
        const auto apart = [&](std::size_t axis, float low, float high) HWY_ATTR {
            return hn::Max(hn::Max(load(block.low[axis], lane) - all(high), all(low) - load(block.high[axis], lane)),
                           all(0.0f));
        };
        const Vectors gap{apart(0, region.low.x, region.high.x), apart(1, region.low.y, region.high.y),
                          apart(2, region.low.z, region.high.z)};
        slots |= bitsOf(dot(gap, gap) <= all(radius * radius)) << lane;
    }
    return slots;
}

/// A ball meets a box later than the cube around it does, or not at all. This puts off the cube's `entries` by a step
/// of conservative advancement, and returns the slots that are then within `limit`.
HWY_INLINE std::uint32_t slotsMetByBall(const BoxBlock& block, const Probe& ball, glm::vec3 motion, float limit,
                                        FloatBlock& entries) {
    std::uint32_t slots = 0;
    for (std::uint32_t lane = 0; lane < kBlockWidth; lane += kLanes) {
        const Floats entry = load(entries.data() + lane);
        // From the start, which keeps the digits of a ball that is far from the origin.
        const auto towards = [&](std::size_t axis, float start, float way) HWY_ATTR {
            const Floats centre = all(way) * entry;
            return hn::Min(hn::Max(centre, load(block.low[axis], lane) - all(start)),
                           load(block.high[axis], lane) - all(start)) -
                   centre;
        };
        const Vectors gap{towards(0, ball.position.x, motion.x), towards(1, ball.position.y, motion.y),
                          towards(2, ball.position.z, motion.z)};
        const Floats spare = hn::Max(dot(gap, gap) - all(ball.radius) * hn::Sqrt(dot(gap, gap)), all(0.0f));
        const Floats later = entry + spare / hn::Max(dot(gap, all(motion)), all(1e-30f));
        hn::StoreU(later, kFloats, entries.data() + lane);
        slots |= bitsOf(later <= all(limit)) << lane;
    }
    return slots;
}

/// A box that moves in a straight line.
class MovingBox {
public:
    HWY_INLINE MovingBox(const Box& box, glm::vec3 motion) {
        constexpr float kStill = 1e-20f;  // in place of zero, whose inverse times zero is not a number
        // Nothing here branches: the signs of a displacement cannot be predicted.
        const std::array ends{box.low, box.high};
        for (std::size_t axis = 0; axis < 3; ++axis) {
            const auto i = static_cast<int>(axis);
            const std::size_t backwards = std::bit_cast<std::uint32_t>(motion[i]) >> 31U;
            nearRow_[axis] = sizeof(FloatBlock) * (axis + 3 * backwards);
            farRow_[axis] = sizeof(FloatBlock) * (axis + 3 - 3 * backwards);
            front_[axis] = ends[1 - backwards][i];
            back_[axis] = ends[backwards][i];
            inverse_[axis] = 1 / (motion[i] + std::copysign(kStill, motion[i]));
        }
    }

    /// The slots that it meets within `limit` of the displacement, and in `entries` how soon.
    HWY_INLINE std::uint32_t slotsMet(const BoxBlock& block, float limit, FloatBlock& entries) const {
        std::uint32_t slots = 0;
        for (std::uint32_t lane = 0; lane < kBlockWidth; lane += kLanes) {
            const auto crossing = [&](std::size_t row, float side, std::size_t axis) HWY_ATTR {
                const auto* sides = reinterpret_cast<const float*>(reinterpret_cast<const char*>(&block) + row);
                return (load(sides + lane) - all(side)) * all(inverse_[axis]);
            };
            const auto entering = [&](std::size_t axis)
                                      HWY_ATTR { return crossing(nearRow_[axis], front_[axis], axis); };
            const auto leaving = [&](std::size_t axis) HWY_ATTR { return crossing(farRow_[axis], back_[axis], axis); };
            const Floats enter = hn::Max(hn::Max(entering(0), entering(1)), hn::Max(entering(2), all(0.0f)));
            const Floats exit = hn::Min(hn::Min(leaving(0), leaving(1)), hn::Min(leaving(2), all(limit)));
            hn::StoreU(hn::Abs(enter), kFloats, entries.data() + lane);
            slots |= bitsOf(enter <= exit) << lane;
        }
        return slots;
    }

private:
    std::array<std::size_t, 3> nearRow_{};  // bytes into a block, of the sides that the sweep enters by
    std::array<std::size_t, 3> farRow_{};
    std::array<float, 3> front_{};
    std::array<float, 3> back_{};
    std::array<float, 3> inverse_{};
};

}  // namespace hullwalk::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
