// Collision detection between bodies: a grid as the broad phase, then OBB tests, GJK and EPA as the narrow phase.
#include "core/dynamics/detector.h"

#include <tbb/parallel_for.h>

#include <numeric>

#include <utility>
#include "core/base/stopwatch.h"
#include "core/base/tolerances.h"
#include "core/geometry/closed_form.h"
#include "core/geometry/sat.h"

namespace hullwalk {
namespace {

constexpr std::uint32_t kBatchSize = 128;
constexpr auto kFirstSifted = static_cast<std::size_t>(Stage::LastAxis);

/// Calls `work(first, end)` for runs of at most kBatchSize that cover the items.
template <class Work>
void inBatches(std::uint32_t items, bool threads, Work work) {
    const auto batch = [&](std::uint32_t first) { work(first, std::min(first + kBatchSize, items)); };
    if (threads && items > 2 * kBatchSize)
        tbb::parallel_for(0U, items, kBatchSize, batch);
    else
        for (std::uint32_t first = 0; first < items; first += kBatchSize)
            batch(first);
}

/// Shapes lie all over memory, and waiting for them is most of the time in a large swarm.
void fetchVertices(const ConvexShape& shape) {
    const auto* bytes = reinterpret_cast<const char*>(shape.blocks.data());
    for (std::size_t line = 0; line < 6; ++line)
        __builtin_prefetch(bytes + std::min(64 * line, std::span(shape.blocks).size_bytes() - 1));
}

}  // namespace

void Detector::detect(const Colliders& colliders, const DetectorSettings& settings) {
    settings_ = settings;
    loops_ = supportLoops(settings.path);
    fillGrid(colliders);
    testBoxes(colliders);

    const Stopwatch watch;
    sifted_.reserve(pairs_.capacity() / kBatchSize + 1);
    sifted_.assign((pairs_.size() + kBatchSize - 1) / kBatchSize, {});
    inBatches(count(pairs_), settings.threads, [&](std::uint32_t first, std::uint32_t end) {
        sift(std::span(pairs_).subspan(first, end - first), colliders, sifted_[first / kBatchSize]);
    });

    // The threads' times are scaled to add up to the clock's.
    const std::span<StageReport> later = std::span(stages_).subspan(kFirstSifted);
    std::ranges::fill(later, StageReport());
    double busy = 1e-12;
    for (const Stages& batch : sifted_) {
        for (std::size_t stage = kFirstSifted; stage < batch.size(); ++stage) {
            stages_[stage].passed += batch[stage].passed;
            stages_[stage].seconds += batch[stage].seconds;
            busy += batch[stage].seconds;
        }
    }
    const double scale = watch.seconds() / busy;
    for (StageReport& stage : later)
        stage.seconds *= scale;
}

void Detector::fillGrid(const Colliders& colliders) {
    const Stopwatch watch;
    boxes_.resize(colliders.size());

    inBatches(colliders.size(), settings_.threads, [&](std::uint32_t first, std::uint32_t end) {
        for (std::uint32_t index = first; index < end; ++index) {
            __builtin_prefetch(colliders.shapes[std::min(index + 8, colliders.size() - 1)]);
            fetchVertices(*colliders.shapes[std::min(index + 4, colliders.size() - 1)]);
            boxes_[index] = loops_.bounds(colliders[index]).padded(colliders.margins[index] + kTouching);
        }
    });
    grid_.fill(boxes_, settings_.grid, settings_.path);
    stages_[0].seconds = watch.seconds();
}

void Detector::testBoxes(const Colliders& colliders) {
    const Stopwatch watch;
    batches_.resize((colliders.size() + kBatchSize - 1) / kBatchSize);
    inBatches(colliders.size(), settings_.threads, [&](std::uint32_t first, std::uint32_t end) {
        Batch& batch = batches_[first / kBatchSize];
        batch.pairs.clear();
        batch.pairs.reserve(4 * kBatchSize);
        batch.tested = grid_.findPairs(first, end, batch.pairs);
        std::erase_if(batch.pairs,
                      [&](glm::uvec2 pair) { return !colliders.filters[pair.x].meets(colliders.filters[pair.y]); });
    });
    listPairs(colliders.size());
    stages_[0].passed = 0;
    for (const Batch& batch : batches_)
        stages_[0].passed += batch.tested;
    stages_[1] = {pairs_.size(), watch.seconds()};
}

void Detector::listPairs(std::uint32_t colliderCount) {
    std::swap(pairs_, lastPairs_);
    std::swap(starts_, lastStarts_);
    starts_.assign(colliderCount + 2, 0);
    for (const Batch& batch : batches_)
        for (const glm::uvec2& pair : batch.pairs)
            ++starts_[pair.x + 2];
    std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
    if (const std::size_t total = starts_.back(); pairs_.capacity() < total)
        pairs_.reserve(total + total / 2);
    pairs_.resize(starts_.back());
    for (const Batch& batch : batches_) {
        for (const glm::uvec2& found : batch.pairs) {
            Pair& pair = pairs_[starts_[found.x + 1]++];
            pair.first = found.x;
            pair.second = found.y;
        }
    }
    for (std::size_t index = 1; index < pairs_.size(); ++index)
        for (std::size_t at = index;
             at > 0 && pairs_[at - 1].first == pairs_[at].first && pairs_[at - 1].second > pairs_[at].second; --at)
            std::swap(pairs_[at - 1].second, pairs_[at].second);
}

void Detector::recall(Pair& pair) const {
    pair = {pair.first, pair.second};
    if (!settings_.cache || pair.first + 1 >= lastStarts_.size())
        return;
    for (std::uint32_t last = lastStarts_[pair.first]; last < lastStarts_[pair.first + 1]; ++last)
        if (lastPairs_[last].second == pair.second)
            pair.memory = lastPairs_[last].memory;
}

void Detector::sift(std::span<Pair> pairs, const Colliders& colliders, Stages& stages) const {
    std::array<Pair*, kBatchSize> left{};
    std::size_t size = 0;
    for (Pair& pair : pairs) {
        left[size++] = &pair;
        __builtin_prefetch(colliders.shapes[pair.first]);
        __builtin_prefetch(colliders.shapes[pair.second]);
        __builtin_prefetch(&colliders.poses[pair.second]);
    }
    const auto run = [&](Stage stage, auto passes) {
        const Stopwatch watch;
        for (Pair* pair : std::span(left).first(std::exchange(size, 0))) {
            const float reach = colliders.margins[pair->first] + colliders.margins[pair->second] + kTouching;
            const bool passed = passes(*pair, colliders[pair->first], colliders[pair->second], reach);
            pair->passed = passed ? stage : pair->passed;
            left[size] = pair;
            size += passed ? 1 : 0;
        }
        stages[static_cast<std::size_t>(stage)] = {size, watch.seconds()};
    };
    run(Stage::LastAxis, [&](Pair& pair, PlacedShape a, PlacedShape b, float reach) {
        const Pair& later = *(&pair + std::min<std::ptrdiff_t>(4, &pairs.back() - &pair));
        fetchVertices(*colliders.shapes[later.first]);
        fetchVertices(*colliders.shapes[later.second]);
        recall(pair);
        return pair.memory.axis == glm::vec3(0) ||
               gapAlong(a, b, a.pose.rotation * pair.memory.axis, loops_).gap <= reach;
    });
    run(Stage::OrientedBoxes, [](Pair& pair, PlacedShape a, PlacedShape b, float reach) {
        // A pair that has just touched or lost its axis is too near to be ruled out here, and a closed form is as
        // quick.
        if (pair.memory.size > 0 || pair.memory.axis != glm::vec3(0) || hasClosedForm(a.shape, b.shape))
            return true;
        const BoxAxis best = separatingAxis(a.box(), b.box(), reach);
        pair.memory.axis = best.normal * a.pose.rotation;
        return best.gap <= reach;
    });
    run(Stage::Distance, [&](Pair& pair, PlacedShape a, PlacedShape b, float reach) {
        pair.proximity = distanceBetween(a, b, reach, pair.memory, loops_).value_or(Proximity{-kInfinity});
        return pair.proximity.gap <= reach;
    });
    run(Stage::Depth, [&](Pair& pair, PlacedShape a, PlacedShape b, float reach) {
        if (pair.proximity.gap == -kInfinity)
            pair.proximity = depthBetween(a, b, pair.memory, loops_);
        return pair.proximity.gap <= reach;
    });
}

}  // namespace hullwalk
