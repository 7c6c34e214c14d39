// Successive halving. Local search seldom mends a bad first cut, so a field of trees starts out, and after each heat
// the better half goes on with twice the rounds.
#include "core/decomposition/cutting/chord_search.h"

namespace hullwalk {
namespace {

constexpr std::size_t kLargestField = 16;
constexpr std::size_t kFinalists = 4;  // that real hulls are made for
constexpr std::size_t kRoundsInALesson = 16;
constexpr float kSurprise = 1.25f;  // times the chords' gap; a hull with a wider one has something to teach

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
    for (std::size_t rounds = most / 6 + 1;; rounds *= 2) {
        for (CutTree& tree : field) {
            train(tree, rounds, gap, field.size() <= kFinalists);
            share.step();
        }
        if (field.size() == 1)
            break;
        for (CutTree& tree : field)
            search_.judge(tree, chords_.whole());
        std::ranges::stable_sort(field, {}, rank);
        field.resize(field.size() / 2);
    }
    prune(field[0], gap);
    return std::move(field[0]);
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
    while (tree.leaves() < most && tree.looseness.gap > gap && search_.addLeaf(tree, whole))
        if (tree.leaves() % 3 == 0)
            search_.relax(tree, whole, 0.2f, 4);
    for (const float step : {0.3f, 0.2f, 0.1f})
        search_.relax(tree, whole, step, 6);
    return tree;
}

/// Chords see nothing between their points, and a search comes to rely on that. So they learn the corners of each face
/// on which a real hull has a gap of over `least`.
void ChordSearch::learn(const CutTree& tree, const Chunk& part, float least) {
    if (tree.sides.empty()) {
        if (const FaceGap gap = hulls_.widestGap(part); gap.distance > least)
            for (const glm::vec3& corner : gap.face)
                chords_.learn(corner);
        return;
    }
    const std::array<Chunk, 2> sides = hulls_.split(part, tree.plane);
    for (std::size_t side = 0; side < 2; ++side)
        learn(tree.sides[side], sides[side], least);
}

void ChordSearch::improve(CutTree& tree, std::size_t rounds, float gap) {
    for (std::size_t round = 0; round < rounds && tree.looseness.gap > gap; ++round) {
        search_.reshape(tree, chords_.whole());
        if (round % 16 == 15)
            search_.relax(tree, chords_.whole(), 0.08f, 4);
    }
}

void ChordSearch::train(CutTree& tree, std::size_t rounds, float gap, bool learns) {
    const std::size_t lessons = std::max<std::size_t>(rounds / kRoundsInALesson, 1);
    for (std::size_t lesson = 0; lesson < lessons; ++lesson) {
        if (learns) {
            learn(tree, whole_, kSurprise * std::max(tree.looseness.gap, gap));
            search_.judge(tree, chords_.whole());
            search_.relax(tree, chords_.whole(), 0.08f, 6);
        }
        improve(tree, rounds / lessons, gap);
    }
    search_.relax(tree, chords_.whole(), 0.08f, 4);
}

void ChordSearch::prune(CutTree& tree, float gap) {
    while (tree.looseness.gap <= gap && tree.leaves() > 2) {
        CutTree fewer = tree;
        search_.removeLeaf(fewer, chords_.whole(), false);
        search_.relax(fewer, chords_.whole(), 0.2f, 8);
        improve(fewer, 6 * fewer.leaves(), gap);
        if (fewer.looseness.gap > gap)
            break;
        tree = std::move(fewer);
    }
}

}  // namespace hullwalk
