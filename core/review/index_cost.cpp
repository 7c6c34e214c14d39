#include "core/review/index_cost.h"

#include <random>

#include "core/base/stopwatch.h"
#include "core/collision/sweeper.h"

namespace hullwalk {
namespace {

struct Trial {
    Probe probe;
    glm::vec3 motion;
};

std::vector<Trial> trialsAmong(const VolumeSet& volumes, float radius) {
    constexpr std::size_t kTrials = 4000;
    std::mt19937 engine(1);
    std::normal_distribution<float> normal;
    const auto direction = [&] { return unitOr(glm::vec3{normal(engine), normal(engine), normal(engine)}, kUp); };
    std::vector<Trial> trials;
    while (trials.size() < kTrials && !volumes.placed.empty()) {
        const Box box = volumes.bounds(static_cast<VolumeId>(engine() % volumes.placed.size()));
        trials.push_back({{box.centre() + 4 * radius * direction(), radius}, 8 * radius * direction()});
    }
    return trials;
}

IndexCost costOf(VolumeSet volumes, IndexKind kind, std::span<const Trial> trials) {
    const Stopwatch building;
    const CollisionWorld world(std::move(volumes), kind);
    IndexCost cost{building.seconds(), world.tree().nodes().size_bytes()};
    const auto sweeps = static_cast<double>(std::max<std::size_t>(trials.size(), 1));
    Sweeper sweeper(world);
    const auto sweepAll = [&](QueryLog* log) {
        sweeper.logTo(log);
        const Stopwatch watch;
        for (const Trial& trial : trials)
            (void)sweeper.sweep(trial.probe, trial.motion);
        return watch.seconds();
    };
    // Logging is slow, so the nodes are counted in a pass of their own, which also warms the caches.
    QueryLog log;
    sweepAll(&log);
    cost.nodesPerSweep = log.nodes / sweeps;
    cost.sweepSeconds = std::min({sweepAll(nullptr), sweepAll(nullptr), sweepAll(nullptr)}) / sweeps;
    return cost;
}

}  // namespace

IndexCosts compareIndices(const VolumeSet& volumes, float radius, Progress& progress) {
    IndexCosts costs;
    progress.begin("Trying each index", costs.size());
    const std::vector<Trial> trials = trialsAmong(volumes, radius);
    for (std::size_t kind = 0; kind < costs.size(); ++kind) {
        costs[kind] = costOf(volumes, static_cast<IndexKind>(kind), trials);
        progress.advance(1);
    }
    return costs;
}

}  // namespace hullwalk
