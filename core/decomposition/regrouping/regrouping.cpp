// Simulated annealing over groups of fragments. In a tree of cuts, each plane runs through all of its branch, so what
// helps one hull harms another. Here a corner is chipped off one hull alone, and goes to its neighbours.
#include "core/decomposition/regrouping/regrouping.h"

#include "core/decomposition/regrouping/group_moves.h"

namespace hullwalk {
namespace {

constexpr float kShareOfRegrafts = 0.01f;
constexpr float kFirstHeat = 0.1f;
constexpr float kFirstCostPower = 12;
constexpr float kLastCostPower = 20;

}  // namespace

std::vector<std::vector<glm::vec3>> regrouped(std::span<const std::vector<Chunk>> chunks, const ChunkCutter& cutter,
                                              const Regrouping& settings, ProgressShare& share) {
    std::vector<Fragments> fragments;
    for (const std::vector<Chunk>& group : chunks)
        fragments.push_back(fragmentsOf(group, cutter));
    Dice dice;
    GroupJudge judge(cutter.mesh(), settings.mostVertices, settings.widestGap);
    GroupMoves moves(cutter, judge, dice);
    FragmentGroups groups = judge.begin(std::move(fragments), dice);
    FragmentGroups best;
    float tightest = widestLoosenessOf(groups);
    for (std::size_t step = 0; step < kRegroupingSteps; ++step) {
        const float done = static_cast<float>(step) / kRegroupingSteps;
        judge.setPower(glm::mix(kFirstCostPower, kLastCostPower, done));
        moves.setTemperature(kFirstHeat * (1 - done));
        while (moves.work() * kRegroupingSteps < static_cast<double>((step + 1) * settings.trials) &&
               tightest > settings.gap) {
            judge.setScale(tightest, groups);
            if (dice.share() < kShareOfRegrafts)
                moves.regraft(groups);
            else
                moves.chip(groups);
            if (const float widest = widestLoosenessOf(groups); widest < tightest) {
                tightest = widest;
                best = groups;
            }
        }
        share.step();
    }
    std::vector<std::vector<glm::vec3>> points;
    for (const std::shared_ptr<const FragmentGroup>& group : best)
        points.push_back(pointsOfFragments(group->fragments));
    return points;
}

}  // namespace hullwalk
