// Successive halving. Annealing seldom mends a bad first cut, so a field of trees starts out, and after each heat the
// better half goes on with more moves each.
#include "core/decomposition/cutting/chord_search.h"

#include "core/decomposition/cutting/cut_annealer.h"

namespace hullwalk {
namespace {

constexpr std::size_t kLargestField = 8;
constexpr std::size_t kWinnersLessons = 4;
constexpr std::size_t kStepsInAHeat = 16;
constexpr std::size_t kMostPruningCycles = 4;
constexpr std::size_t kRoomForSlivers = 24;  // points that lessons leave free
constexpr float kSpoilt = 1.1f;  // times its gap; a tree that shedding slivers has loosened by more is trained again

// Temperatures.
constexpr float kWarm = 0.16f;
constexpr float kCold = 0.05f;

/// For all the trees together. A tree of few leaves has few shapes, and a scene may need thousands of them.
std::size_t movesInAHeat(std::size_t leaves) {
    return 120 * leaves * std::min<std::size_t>(leaves, 16);
}

}  // namespace

CutTree ChordSearch::run(std::size_t most, float gap, ProgressShare& share) {
    std::vector<CutTree> field;
    while (field.size() < std::min(most, kLargestField)) {
        field.push_back(grown(most, gap, field.size()));
        share.step();
    }
    const auto rank = [gap](const CutTree& tree) {
        return std::pair(tree.looseness.gap <= gap ? tree.leaves() : kNone, tree.looseness.cost);
    };
    const auto halvings = [&] { return static_cast<float>(std::bit_width(field.size() / 2)); };
    for (const float atFirst = std::max(halvings(), 1.0f);;) {
        const float lateness = 1 - halvings() / atFirst;
        const std::size_t lessons = field.size() == 1 ? kWinnersLessons : 1;
        for (CutTree& tree : field) {
            prune(tree, gap, 1);
            train(tree, {movesInAHeat(tree.leaves()) / field.size(), lateness, lessons}, gap);
            share.step(kStepsInAHeat / field.size());
        }
        if (field.size() == 1)
            break;
        for (CutTree& tree : field)
            search_.judge(tree, chords_.whole());
        std::ranges::stable_sort(field, {}, rank);
        field.resize(field.size() / 2);
    }
    CutTree& winner = field[0];
    prune(winner, gap, kMostPruningCycles);
    const float before = std::max(winner.looseness.gap, gap);
    shedSlivers(winner, gap);
    if (winner.looseness.gap > kSpoilt * before) {
        train(winner, {movesInAHeat(winner.leaves()), 1, kWinnersLessons}, gap);
        shedSlivers(winner, gap);
    }
    return std::move(winner);
}

CutTree ChordSearch::grown(std::size_t most, float gap, std::size_t number) {
    const ChordJudge::Part& whole = chords_.whole();
    CutTree tree{chords_.looseness(whole)};
    // The first tree is greedy throughout. The others begin with up to three cuts that are little tried.
    using Planes = CutSearch<ChordJudge>::Planes;
    const std::size_t alongFaces = number % 2 == 1 ? 1 + number / 2 % 3 : 0;
    for (std::size_t cuts = number == 0 ? 0 : std::max<std::size_t>(alongFaces, 1); cuts > 0; --cuts)
        if (tree.leaves() < most && tree.looseness.gap > gap)
            (void)search_.addLeaf(tree, whole, alongFaces > 0 ? Planes::OneFace : Planes::Few);
    search_.grow(tree, whole, most, gap);
    return tree;
}

/// Chords see nothing between their points, and a search comes to rely on that. So they learn the corners of each face
/// on which a real hull has a gap of over `least`. Returns whether there was one.
bool ChordSearch::learn(const CutTree& tree, const Chunk& part, float least) {
    if (tree.sides.empty()) {
        const FaceGap gap = hulls_.widestGap(part, least);
        if (gap.distance > least)
            for (const glm::vec3& corner : gap.face)
                chords_.learn(corner);
        return gap.distance > least;
    }
    const std::array<Chunk, 2> sides = hulls_.split(part, tree.plane);
    const bool behind = learn(tree.sides[0], sides[0], least);
    return learn(tree.sides[1], sides[1], least) || behind;
}

/// A cell may graze a far part of the surface between its points. Moving a plane a little does not narrow the gap
/// across to such a sliver, so polishing would seldom mend it.
void ChordSearch::shedSlivers(CutTree& tree, float gap) {
    constexpr int kMostRounds = 4;
    constexpr float kSliver = 1.8f;  // times the chords' gap
    const float least = kSliver * std::max(tree.looseness.gap, gap);
    for (int round = 0; round < kMostRounds && !tree.sides.empty() && learn(tree, whole_, least); ++round) {
        progress_.throwIfCancelled();
        tree = annealed(tree, chords_, {movesInAHeat(tree.leaves()) / 8, kCold, kCold / 2}, dice_);
    }
    search_.judge(tree, chords_.whole());
}

/// Most of the moves are made hot, with weights. The rest settle the tree by the true costs. It is kept as it was if
/// that was better.
void ChordSearch::train(CutTree& tree, const Cycle& cycle, float gap) {
    if (tree.sides.empty())
        return;
    CutTree other = annealed(tree, chords_,
                             {.moves = 3 * cycle.moves / 4,
                              .firstTemperature = glm::mix(0.8f, 0.45f, cycle.lateness),
                              .lastTemperature = kWarm,
                              .firstPower = 4 + cycle.lateness,
                              .reweights = true,
                              .rent = 3},
                             dice_);
    const std::size_t spells = std::max<std::size_t>(cycle.lessons, 1);
    const auto after = [&](std::size_t spell) {
        return glm::mix(kWarm, kCold, static_cast<float>(spell) / static_cast<float>(spells));
    };
    for (std::size_t spell = 0; spell < spells; ++spell) {
        progress_.throwIfCancelled();
        if (cycle.lessons > 0 && chords_.room() > kRoomForSlivers) {
            search_.judge(other, chords_.whole());
            learn(other, whole_, std::max(other.looseness.gap, gap));
        }
        other = annealed(other, chords_, {cycle.moves / 4 / spells, after(spell), after(spell + 1)}, dice_);
    }
    search_.judge(other, chords_.whole());
    search_.judge(tree, chords_.whole());
    if (other.looseness.cost < tree.looseness.cost)
        tree = std::move(other);
}

/// Takes out leaves for as long as so many cycles, each twice as long as the last, bring it back within the gap.
void ChordSearch::prune(CutTree& tree, float gap, std::size_t cycles) {
    while (tree.looseness.gap <= gap && tree.leaves() > 2) {
        CutTree fewer = tree;
        search_.removeLeaf(fewer, chords_.whole());
        for (std::size_t cycle = 0; cycle < cycles && fewer.looseness.gap > gap; ++cycle)
            train(fewer, {100 * fewer.leaves() << cycle}, gap);
        if (fewer.looseness.gap > gap)
            break;
        tree = std::move(fewer);
    }
}

}  // namespace hullwalk
