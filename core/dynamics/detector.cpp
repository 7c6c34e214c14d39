#include "core/dynamics/detector.h"

#include <tbb/parallel_for.h>

#include <numeric>

#include "core/base/stopwatch.h"
#include "core/base/tolerances.h"
#include "core/geometry/closed_form.h"
#include "core/geometry/sat.h"

namespace hullwalk {
namespace {

constexpr std::uint32_t kBatchSize = 128;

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

    const auto reachOf = [&](const Pair& pair) {
        return colliders.margins[pair.first] + colliders.margins[pair.second] + kTouching;
    };
    sift(Stage::LastAxis, colliders, [&](Pair& pair) {
        recall(pair);
        const glm::vec3 axis = colliders.poses[pair.first].rotation * pair.memory.axis;
        return axis == glm::vec3(0) ||
               gapAlong(colliders[pair.first], colliders[pair.second], axis, loops_).gap <= reachOf(pair);
    });
    sift(Stage::OrientedBoxes, colliders, [&](Pair& pair) {
        // A pair that has just touched or lost its axis is too near to be ruled out here, and a closed form is as
        // quick.
        if (pair.memory.size > 0 || pair.memory.axis != glm::vec3(0) ||
            hasClosedForm(*colliders.shapes[pair.first], *colliders.shapes[pair.second]))
            return true;
        const BoxAxis best = separatingAxis(colliders[pair.first].box(), colliders[pair.second].box(), reachOf(pair));
        pair.memory.axis = best.normal * colliders.poses[pair.first].rotation;
        return best.gap <= reachOf(pair);
    });
    sift(Stage::Distance, colliders, [&](Pair& pair) {
        pair.proximity =
            distanceBetween(colliders[pair.first], colliders[pair.second], reachOf(pair), pair.memory, loops_)
                .value_or(Proximity{-kInfinity});
        return pair.proximity.gap <= reachOf(pair);
    });
    sift(Stage::Depth, colliders, [&](Pair& pair) {
        if (pair.proximity.gap == -kInfinity)
            pair.proximity = depthBetween(colliders[pair.first], colliders[pair.second], pair.memory, loops_);
        return pair.proximity.gap <= reachOf(pair);
    });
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
    left_.reserve(pairs_.capacity());
    left_.resize(pairs_.size());
    std::iota(left_.begin(), left_.end(), 0);
}

void Detector::recall(Pair& pair) const {
    pair = {pair.first, pair.second};
    if (!settings_.cache || pair.first + 1 >= lastStarts_.size())
        return;
    for (std::uint32_t last = lastStarts_[pair.first]; last < lastStarts_[pair.first + 1]; ++last)
        if (lastPairs_[last].second == pair.second)
            pair.memory = lastPairs_[last].memory;
}

template <class Test>
void Detector::sift(Stage stage, const Colliders& colliders, Test passes) {
    const Stopwatch watch;
    const auto ahead = [&](std::uint32_t index) -> const Pair& {
        return pairs_[left_[std::min(index, count(left_) - 1)]];
    };
    inBatches(count(left_), settings_.threads, [&](std::uint32_t first, std::uint32_t end) {
        for (std::uint32_t index = first; index < end; ++index) {
            const std::uint32_t later = ahead(index + 4).second;
            __builtin_prefetch(colliders.shapes[later]);
            __builtin_prefetch(&colliders.poses[later]);
            fetchVertices(*colliders.shapes[ahead(index + 2).first]);
            fetchVertices(*colliders.shapes[ahead(index + 2).second]);
            if (Pair& pair = pairs_[left_[index]]; passes(pair))
                pair.passed = stage;
        }
    });
    std::erase_if(left_, [&](std::uint32_t index) { return pairs_[index].passed != stage; });
    stages_[static_cast<std::size_t>(stage)] = {left_.size(), watch.seconds()};
}

}  // namespace hullwalk
