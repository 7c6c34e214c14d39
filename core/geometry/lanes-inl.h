// Highway compiles an -inl.h file once for each target; its guard flips with HWY_TARGET_TOGGLE to allow that.
#if defined(HULLWALK_LANES_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef HULLWALK_LANES_INL_H
#undef HULLWALK_LANES_INL_H
#else
#define HULLWALK_LANES_INL_H
#endif

#include <hwy/highway.h>

#include "core/geometry/convex_view.h"

HWY_BEFORE_NAMESPACE();
namespace hullwalk::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

using FloatTag = hn::CappedTag<float, kBlockWidth>;
using Floats = hn::Vec<FloatTag>;
using Mask = hn::Mask<FloatTag>;
inline constexpr FloatTag kFloats;

/// How many lanes this target has: a block takes one pass with AVX2, two with SSE4 or NEON.
inline constexpr std::uint32_t kLanes = hn::MaxLanes(kFloats);

HWY_INLINE Floats all(float value) {
    return hn::Set(kFloats, value);
}

HWY_INLINE Floats load(const FloatBlock& block, std::uint32_t lane) {
    return hn::Load(kFloats, block.data() + lane);
}

HWY_INLINE Floats load(const float* first) {
    return hn::LoadU(kFloats, first);
}

/// The lanes, counted from `first`, that lie before `end`.
HWY_INLINE Mask before(std::uint32_t end, std::uint32_t first) {
    return hn::Iota(kFloats, 0.0f) < all(static_cast<float>(end - first));
}

HWY_INLINE float highest(Floats values) {
    return hn::GetLane(hn::MaxOfLanes(kFloats, values));
}

HWY_INLINE float lowest(Floats values) {
    return hn::GetLane(hn::MinOfLanes(kFloats, values));
}

HWY_INLINE bool any(Mask mask) {
    return !hn::AllFalse(kFloats, mask);
}

HWY_INLINE std::uint32_t bitsOf(Mask mask) {
    std::array<std::uint8_t, 8> bytes{};
    hn::StoreMaskBits(kFloats, mask, bytes.data());
    return bytes[0];
}

/// One vector in each lane. Products and sums are never fused, so that all targets agree to the bit.
struct Vectors {
    Floats x;
    Floats y;
    Floats z;
};

HWY_INLINE Vectors all(glm::vec3 v) {
    return {all(v.x), all(v.y), all(v.z)};
}

HWY_INLINE Vectors plus(const Vectors& a, const Vectors& b) {
    return {a.x + b.x, a.y + b.y, a.z + b.z};
}

HWY_INLINE Vectors minus(const Vectors& a, const Vectors& b) {
    return {a.x - b.x, a.y - b.y, a.z - b.z};
}

HWY_INLINE Vectors times(const Vectors& v, Floats factor) {
    return {v.x * factor, v.y * factor, v.z * factor};
}

HWY_INLINE Floats dot(const Vectors& a, const Vectors& b) {
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

HWY_INLINE Vectors cross(const Vectors& a, const Vectors& b) {
    return {a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

HWY_INLINE Vectors choose(Mask mask, const Vectors& yes, const Vectors& no) {
    return {hn::IfThenElse(mask, yes.x, no.x), hn::IfThenElse(mask, yes.y, no.y), hn::IfThenElse(mask, yes.z, no.z)};
}

/// Follows the highest value through many passes, and where it was. A tie goes to the lower index.
class Highest {
public:
    HWY_INLINE Highest() : values_(all(-kInfinity)), indices_(all(0.0f)), next_(hn::Iota(kFloats, 0.0f)) {}

    HWY_INLINE void offer(Floats values) {
        indices_ = hn::IfThenElse(values > values_, next_, indices_);
        values_ = hn::Max(values_, values);
        next_ = next_ + all(static_cast<float>(kLanes));
    }

    [[nodiscard]] HWY_INLINE float value() const { return highest(values_); }

    [[nodiscard]] HWY_INLINE std::uint32_t index() const {
        const Mask best = values_ == hn::MaxOfLanes(kFloats, values_);
        return static_cast<std::uint32_t>(lowest(hn::IfThenElse(best, indices_, next_)));
    }

private:
    Floats values_;
    Floats indices_;
    Floats next_;
};

}  // namespace hullwalk::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
