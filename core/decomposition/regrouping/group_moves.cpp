#include "core/decomposition/regrouping/group_moves.h"

namespace hullwalk {
namespace {

constexpr double kWorkOfAChip = 0.03;
constexpr double kWorkOfChords = 0.25;
constexpr double kWorkOfAPairing = 1;
constexpr double kTemperature = 0.03;      // the mean allowance
constexpr float kShareOfAnyGiver = 0.12f;  // a tight group that is chipped may make room for a loose one
constexpr int kTrialsToHalve = 12;
constexpr int kChordsForAPair = 24;
constexpr float kLoosestMerge = 3;  // of the scale; chips will not mend a looser one

/// The group whose hull the chip sticks out of least, when each has its own handicap, and by how much it does.
std::pair<std::size_t, float> takerOf(const Fragment& chip, const FragmentGroups& groups, std::size_t giver,
                                      std::span<const float> handicaps, float reach) {
    // Boxes give a lower bound, which spares most of the hulls. A group that is out of reach comes last.
    std::vector<std::pair<float, std::size_t>> bounds;
    for (std::size_t index = 0; index < groups.size(); ++index) {
        const Box& box = groups[index]->hull.bounds;
        const float beyond = largest(glm::max(glm::max(box.low - chip.bounds.low, chip.bounds.high - box.high), 0.0f));
        const float penalty = box.padded(reach).overlaps(chip.bounds) ? 0 : 10 * reach;
        if (index != giver)
            bounds.emplace_back(handicaps[index] * beyond + penalty, index);
    }
    std::ranges::sort(bounds);
    std::pair<float, std::size_t> best(kInfinity, bounds[0].second);
    for (const auto& [bound, index] : bounds) {
        if (bound >= best.first)
            break;
        const float excess = groups[index]->hull.excessOf(chip.points, best.first / handicaps[index]);
        best = std::min(best, {std::max(bound, handicaps[index] * excess), index});
    }
    return {best.second, best.first / handicaps[best.second]};
}

}  // namespace

std::size_t GroupMoves::drawLoose(const FragmentGroups& groups) {
    std::vector<double> costUpTo;
    double sum = 0;
    for (const std::shared_ptr<const FragmentGroup>& group : groups)
        costUpTo.push_back(sum += judge_.costOf(group->hull.looseness));
    return static_cast<std::size_t>(std::ranges::lower_bound(costUpTo, sum * dice_.share()) - costUpTo.begin());
}

float GroupMoves::chordGap(std::span<const glm::vec3> first, std::span<const glm::vec3> second, int chords, float least,
                           float enough) {
    float widest = least;
    for (int chord = 0; chord < chords && widest <= enough; ++chord) {
        const glm::vec3 from = dice_.anyOf(first);
        widest = cutter_.mesh().gapAt(0.5f * (from + dice_.anyOf(second)), widest);
    }
    return widest;
}

GroupMoves::Gifts GroupMoves::dealt(const Fragments& chips, std::size_t giver, const FragmentGroups& groups) {
    std::vector<float> handicaps;
    for (const std::shared_ptr<const FragmentGroup>& group : groups)
        handicaps.push_back(std::exp2(3 * dice_.share()) * (0.5f + group->hull.looseness / judge_.scale()));
    Gifts gifts;
    for (const std::shared_ptr<const Fragment>& chip : chips) {
        const auto [taker, excess] = takerOf(*chip, groups, giver, handicaps, judge_.scale());
        Gift& gift = gifts[taker];
        gift.fragments.push_back(chip);
        gift.sticksOut |= excess > cutter_.onPlane();
    }
    return gifts;
}

bool GroupMoves::areHopeless(const Gifts& gifts, const FragmentGroups& groups, double spare) {
    return std::ranges::any_of(gifts, [&](const Gifts::value_type& given) {
        const FragmentGroup& taker = *groups[given.first];
        const float most = judge_.loosenessAt(spare + judge_.costOf(taker));
        return given.second.sticksOut &&
               chordGap(pointsOfFragments(given.second.fragments), taker.hull.vertices, 16, most, most) > most;
    });
}

void GroupMoves::chip(FragmentGroups& groups) {
    otherWork_ += kWorkOfAChip;
    const std::size_t giver = dice_.share() < kShareOfAnyGiver ? dice_.below(groups.size()) : drawLoose(groups);
    auto [kept, chips] = splitFragments(groups[giver]->fragments, planes_.chipping(*groups[giver], groups), cutter_);
    if (kept.empty() || chips.empty())
        return;
    // Most chips fail for those who get them, so they are measured first, as if the giver would then cost nothing.
    const double allowance = dice_.exponential() * kTemperature;
    double spare = allowance + judge_.costOf(*groups[giver]);
    const Gifts gifts = dealt(chips, giver, groups);
    if (areHopeless(gifts, groups, spare)) {
        otherWork_ += kWorkOfChords;
        return;
    }
    std::vector<std::pair<std::size_t, FragmentGroup>> changes;
    for (const auto& [taker, gift] : gifts) {
        const FragmentGroup& old = *groups[taker];
        Fragments more = together(old.fragments, gift.fragments);
        spare += judge_.costOf(old);
        std::optional<FragmentGroup> grown = gift.sticksOut
                                                 ? judge_.measured(std::move(more), spare)
                                                 : FragmentGroup{.fragments = std::move(more), .hull = old.hull};
        if (!grown)
            return;
        spare -= judge_.costOf(changes.emplace_back(taker, std::move(*grown)).second);
    }
    std::optional<FragmentGroup> rest = judge_.measured(std::move(kept), spare);
    if (!rest)
        return;
    changes.emplace_back(giver, std::move(*rest));
    FragmentGroups trial = groups;
    for (auto& [index, group] : changes)
        trial[index] = judge_.shared(std::move(group));
    // A merge may leave too much overlap, which its chips must then not add to.
    const bool overlapsMore = judge_.excessOverlapOf(trial) > judge_.excessOverlapOf(groups);
    if (!overlapsMore && judge_.costOf(trial) <= judge_.costOf(groups) + allowance)
        groups = std::move(trial);
}

void GroupMoves::halveTheLoosest(FragmentGroups& groups) {
    const auto loosest = std::ranges::max_element(
        groups, {}, [](const std::shared_ptr<const FragmentGroup>& group) { return group->hull.looseness; });
    const FragmentGroup& whole = **loosest;
    double least = 1.5 * judge_.costOf(whole);
    std::optional<std::array<FragmentGroup, 2>> best;
    for (int trial = 0; trial < kTrialsToHalve; ++trial) {
        auto [behind, before] = splitFragments(whole.fragments, planes_.halving(whole.hull), cutter_);
        std::optional<FragmentGroup> first = before.empty() ? std::nullopt : judge_.measured(std::move(behind), least);
        if (!first)
            continue;
        if (std::optional<FragmentGroup> second = judge_.measured(std::move(before), least - judge_.costOf(*first))) {
            least = judge_.costOf(*first) + judge_.costOf(*second);
            best = {std::move(*first), std::move(*second)};
        }
    }
    if (!best)
        return;
    *loosest = judge_.shared(std::move((*best)[0]));
    groups.push_back(judge_.shared(std::move((*best)[1])));
}

bool GroupMoves::mergeAPair(FragmentGroups& groups) {
    otherWork_ += kWorkOfAPairing;
    std::tuple<float, std::size_t, std::size_t> best(kInfinity, 0, 1);
    for (std::size_t second = 1; second < groups.size(); ++second) {
        for (std::size_t first = 0; first < second; ++first) {
            const float handicap = std::exp2(1.5f * dice_.share());
            const float gap = chordGap(groups[first]->hull.vertices, groups[second]->hull.vertices, kChordsForAPair,
                                       judge_.scale(), std::get<0>(best) / handicap);
            best = std::min(best, {handicap * gap, first, second});
        }
    }
    const auto [guess, first, second] = best;
    std::optional<FragmentGroup> both = judge_.measured(together(groups[first]->fragments, groups[second]->fragments),
                                                        judge_.costOf(kLoosestMerge * judge_.scale()));
    if (!both)
        return false;
    groups[first] = judge_.shared(std::move(*both));
    groups.erase(groups.begin() + static_cast<std::ptrdiff_t>(second));
    return true;
}

}  // namespace hullwalk
