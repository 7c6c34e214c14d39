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
constexpr float kLoosestMerge = 2;  // of the gap
constexpr double kPatience = 0.4;   // of all trials; the most that go into saving one hull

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
          groups_(judge_.begin(std::move(fragments), dice_)) {
        cool();
    }

    /// Returns the tightest groups that it met, or none if those are the first.
    [[nodiscard]] FragmentGroups tighten() {
        FragmentGroups best;
        for (float tightest = widestLoosenessOf(groups_); tightest > settings_.gap && hasTrialsLeft();) {
            judge_.setScale(tightest, groups_);
            move();
            if (const float widest = widestLoosenessOf(groups_); widest < tightest) {
                tightest = widest;
                best = groups_;
            }
        }
        return best;
    }

    /// Of groups that are near enough. Returns whether they came near enough again.
    [[nodiscard]] bool doWithOneLess() {
        if (groups_.size() < 3 || !areNearEnough())
            return false;
        judge_.setScale(settings_.gap, groups_);
        if (!moves_.mergeAPair(groups_, kLoosestMerge))
            return false;
        const double last = moves_.work() + kPatience * static_cast<double>(settings_.trials);
        while (!areNearEnough() && hasTrialsLeft() && moves_.work() < last)
            move();
        return areNearEnough();
    }

    [[nodiscard]] const FragmentGroups& groups() const { return groups_; }

private:
    [[nodiscard]] bool areNearEnough() const {
        return widestLoosenessOf(groups_) <= settings_.gap && !judge_.overlapTooMuch(groups_);
    }

    [[nodiscard]] float done() const {
        return std::min(static_cast<float>(moves_.work() / static_cast<double>(settings_.trials)), 1.0f);
    }
    [[nodiscard]] bool hasTrialsLeft() const { return done() < 1; }

    void cool() {
        const auto steps = static_cast<std::size_t>(done() * kRegroupingSteps);
        share_.step(steps - std::exchange(steps_, steps));
        judge_.setPower(glm::mix(kFirstCostPower, kLastCostPower, done()));
        moves_.setTemperature(kFirstHeat * (1 - done()));
    }

    void move() {
        if (dice_.share() < kShareOfRegrafts)
            moves_.regraft(groups_);
        else
            moves_.chip(groups_);
        cool();
    }

    Regrouping settings_;
    ProgressShare& share_;
    std::size_t steps_ = 0;
    Dice dice_;
    GroupJudge judge_;
    GroupMoves moves_;
    FragmentGroups groups_;
};

}  // namespace

std::vector<HullPoints> regrouped(std::span<const std::vector<Chunk>> chunks, const ChunkCutter& cutter,
                                  const Regrouping& settings, ProgressShare& share) {
    std::vector<Fragments> fragments;
    for (const std::vector<Chunk>& group : chunks)
        fragments.push_back(fragmentsOf(group, cutter));
    Regrouper regrouper(std::move(fragments), cutter, settings, share);
    std::vector<HullPoints> found;
    if (const FragmentGroups tightest = regrouper.tighten(); !tightest.empty())
        found.push_back(pointsOfGroups(tightest));
    while (regrouper.doWithOneLess())
        found.push_back(pointsOfGroups(regrouper.groups()));
    std::ranges::reverse(found);
    share.finish();
    return found;
}

}  // namespace hullwalk
