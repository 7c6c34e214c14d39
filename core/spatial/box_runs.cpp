#include "core/spatial/box_runs.h"

#include <bit>

// Highway includes this file again for each instruction set, and picks the best one when the program runs.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/spatial/box_runs.cpp"
#include <hwy/foreach_target.h>

#include "core/geometry/lanes-inl.h"

HWY_BEFORE_NAMESPACE();
namespace hullwalk::HWY_NAMESPACE {

HWY_INLINE Vectors loadAt(const std::array<std::vector<float>, 3>& arrays, std::uint32_t place) {
    return {hn::LoadU(kFloats, &arrays[0][place]), hn::LoadU(kFloats, &arrays[1][place]),
            hn::LoadU(kFloats, &arrays[2][place])};
}

void testRunsAsVectors(std::span<const Box> /*boxes*/, const BoxArrays& sorted, std::uint32_t place,
                       std::span<const glm::uvec2> runs, std::vector<glm::uvec2>& pairs) {
    const Vectors low = all({sorted.low[0][place], sorted.low[1][place], sorted.low[2][place]});
    const Vectors high = all({sorted.high[0][place], sorted.high[1][place], sorted.high[2][place]});
    // Whether a block has a hit cannot be predicted, so the hits of eight blocks are gathered before one is looked at.
    std::array<std::uint32_t, 8> starts{};
    std::uint32_t blocks = 0;
    std::uint64_t hits = 0;
    const auto flush = [&] {
        for (blocks = 0; hits != 0; hits &= hits - 1) {
            const auto bit = static_cast<std::uint32_t>(std::countr_zero(hits));
            const std::uint32_t other = sorted.ids[starts[bit / kBlockWidth] + bit % kBlockWidth];
            pairs.emplace_back(std::min(other, sorted.ids[place]), std::max(other, sorted.ids[place]));
        }
    };
    for (const glm::uvec2& run : runs) {
        std::uint32_t first = run.x;
        do {
            const Vectors ahead = minus(loadAt(sorted.low, first), high);
            const Vectors behind = minus(low, loadAt(sorted.high, first));
            const Floats gap =
                hn::Max(hn::Max(hn::Max(ahead.x, behind.x), hn::Max(ahead.y, behind.y)), hn::Max(ahead.z, behind.z));
            const std::uint32_t inRun = (1U << std::min(run.y - first, kLanes)) - 1;
            hits |= std::uint64_t{bitsOf(gap <= all(0.0f)) & inRun} << (kBlockWidth * blocks);
            starts[blocks++] = first;
            if (blocks == starts.size())
                flush();
            first += kLanes;
        } while (first < run.y);
    }
    flush();
}

RunTest vectorRunTest() {
    return testRunsAsVectors;
}

}  // namespace hullwalk::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace hullwalk {

HWY_EXPORT(vectorRunTest);

namespace {

template <DataPath kPath>
void testRunsOneByOne(std::span<const Box> boxes, const BoxArrays& sorted, std::uint32_t place,
                      std::span<const glm::uvec2> runs, std::vector<glm::uvec2>& pairs) {
    const std::uint32_t id = sorted.ids[place];
    const Box box = boxes[id];
    for (const glm::uvec2& run : runs) {
        for (std::uint32_t other = run.x; other < run.y; ++other) {
            const auto gapOn = [&](std::size_t axis, float low, float high) {
                return std::max(sorted.low[axis][other] - high, low - sorted.high[axis][other]);
            };
            if (kPath == DataPath::Structs ? box.overlaps(boxes[sorted.ids[other]])
                                           : std::max({gapOn(0, box.low.x, box.high.x), gapOn(1, box.low.y, box.high.y),
                                                       gapOn(2, box.low.z, box.high.z)}) <= 0)
                pairs.emplace_back(std::min(id, sorted.ids[other]), std::max(id, sorted.ids[other]));
        }
    }
}

}  // namespace

RunTest runTest(DataPath path) {
    if (path == DataPath::Structs)
        return testRunsOneByOne<DataPath::Structs>;
    return path == DataPath::Arrays ? testRunsOneByOne<DataPath::Arrays> : HWY_DYNAMIC_DISPATCH(vectorRunTest)();
}

}  // namespace hullwalk
#endif
