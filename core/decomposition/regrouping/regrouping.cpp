// A local search over groups of fragments. In a tree of cuts, each plane runs through all of its branch, so what helps
// one hull harms another. Here a corner is chipped off one hull alone, and goes to its neighbours.
//
// Where chips cannot meet an aim, groups are halved until it is met, and others are then merged until they are few
// enough again. Each merge that holds is kept, so a halving and a merge need not both succeed in one move.
#include "core/decomposition/regrouping/regrouping.h"

#include "core/decomposition/regrouping/group_moves.h"

namespace hullwalk {
namespace {

constexpr float kNextGap = 0.98f;      // of the tightest gap so far
constexpr double kPatience = 0.35;     // of all trials; the most that go into one gain
constexpr double kLesserExcess = 0.9;  // of the last one; a repair that gets no lower has stalled

// Chips in a row that may fail to lower the excess.
constexpr int kChipsBeforeAHalving = 250;
constexpr int kChipsAfterAMerge = 150;

constexpr std::size_t kFailedMergesForAGroup = 4;

HullPoints pointsOfGroups(const FragmentGroups& groups) {
    HullPoints points;
    for (const std::shared_ptr<const FragmentGroup>& group : groups)
        points.push_back(pointsOfFragments(group->fragments));
    return points;
}

class Regrouper {
public:
    Regrouper(std::vector<Fragments> fragments, const ChunkCutter& cutter, const Regrouping& settings,
              ProgressShare& share)
        : settings_(settings),
          share_(share),
          judge_(cutter.mesh(), settings.mostVertices, std::max(settings.widestGap, settings.gap)),
          moves_(cutter, judge_, dice_),
          groups_(judge_.begin(std::move(fragments), dice_)),
          tightest_(groups_) {}

    /// Returns whether it found tighter groups than the first.
    [[nodiscard]] bool tighten() {
        const FragmentGroups first = groups_;
        for (float lastGain = widestLoosenessOf(first); !areNearEnough(tightest_) && hasTrialsLeft();) {
            judge_.setScale(std::max(settings_.gap, kNextGap * widestLoosenessOf(tightest_)), groups_);
            if (!repair(groups_, kChipsBeforeAHalving))
                moves_.halveTheLoosest(groups_);
            else if (!reduceTo(first.size()))
                groups_ = tightest_;
            keepIfTightest(groups_);
            if (widestLoosenessOf(tightest_) <= kNextGap * lastGain) {
                lastGain = widestLoosenessOf(tightest_);
                workAtLastGain_ = moves_.work();
            }
        }
        groups_ = tightest_;
        return groups_ != first;
    }

    /// Of groups that are near enough. Returns whether they came near enough again.
    [[nodiscard]] bool doWithOneLess() {
        if (groups_.size() < 3 || !areNearEnough(groups_))
            return false;
        judge_.setScale(settings_.gap, groups_);
        workAtLastGain_ = moves_.work();
        return reduceTo(groups_.size() - 1);
    }

    [[nodiscard]] const FragmentGroups& groups() const { return groups_; }

private:
    [[nodiscard]] bool areNearEnough(const FragmentGroups& groups) const {
        return widestLoosenessOf(groups) <= settings_.gap;
    }

    [[nodiscard]] bool hasTrialsLeft() const {
        const auto trials = static_cast<double>(settings_.trials);
        return moves_.work() < std::min(trials, workAtLastGain_ + kPatience * trials);
    }

    void showProgress() {
        const double done = std::min(moves_.work() / static_cast<double>(settings_.trials), 1.0);
        const auto steps = static_cast<std::size_t>(done * kRegroupingSteps);
        share_.step(steps - std::exchange(steps_, steps));
    }

    void keepIfTightest(const FragmentGroups& groups) {
        if (groups.size() <= tightest_.size() && widestLoosenessOf(groups) < widestLoosenessOf(tightest_) &&
            judge_.excessOverlapOf(groups) == 0)
            tightest_ = groups;
    }

    /// Chips until the groups have no excess. Returns false if so many chips in a row gain little.
    [[nodiscard]] bool repair(FragmentGroups& groups, int patience) {
        double lastExcess = judge_.excessOf(groups);
        for (int idle = 0; idle < patience && lastExcess > 0 && hasTrialsLeft(); ++idle) {
            moves_.chip(groups);
            showProgress();
            keepIfTightest(groups);
            if (const double excess = judge_.excessOf(groups); excess < kLesserExcess * lastExcess) {
                lastExcess = excess;
                idle = 0;
            }
        }
        return lastExcess == 0;
    }

    /// By merges that leave no excess. Returns false if too many fail.
    [[nodiscard]] bool reduceTo(std::size_t count) {
        for (std::size_t failed = 0; groups_.size() > count; showProgress()) {
            if (failed > kFailedMergesForAGroup * count || !hasTrialsLeft())
                return false;
            if (FragmentGroups trial = groups_; moves_.mergeAPair(trial) && repair(trial, kChipsAfterAMerge))
                groups_ = std::move(trial);
            else
                ++failed;
        }
        return true;
    }

    Regrouping settings_;
    ProgressShare& share_;
    std::size_t steps_ = 0;
    double workAtLastGain_ = 0;
    Dice dice_;
    GroupJudge judge_;
    GroupMoves moves_;
    FragmentGroups groups_;
    FragmentGroups tightest_;  // of those that are no more than the first
};

}  // namespace

std::vector<HullPoints> regrouped(std::span<const std::vector<Chunk>> chunks, const ChunkCutter& cutter,
                                  const Regrouping& settings, ProgressShare& share) {
    std::vector<Fragments> fragments;
    for (const std::vector<Chunk>& group : chunks)
        fragments.push_back(fragmentsOf(group, cutter));
    Regrouper regrouper(std::move(fragments), cutter, settings, share);
    std::vector<HullPoints> found;
    if (regrouper.tighten())
        found.push_back(pointsOfGroups(regrouper.groups()));
    while (regrouper.doWithOneLess())
        found.push_back(pointsOfGroups(regrouper.groups()));
    std::ranges::reverse(found);
    share.finish();
    return found;
}

}  // namespace hullwalk
