// The tree's shape is found by chords, which are quick, and its planes are then set by real hulls.
#include "core/decomposition/cutting/solid_cuts.h"

#include "core/decomposition/cutting/chord_search.h"

namespace hullwalk {
namespace {

/// Chords miss the corners that a cut makes, and so find gaps a little too narrow.
constexpr float kChordShare = 0.8f;

constexpr float kWideGap = 0.03f;                 // of the chunk's radius
constexpr std::size_t kFewestForTwoSearches = 5;  // leaves; smaller cuts mend single pieces, and may be hundreds

void setByHulls(CutTree& tree, const HullJudge& judge, const Chunk& whole, std::size_t most, float gap, Dice& dice,
                const Progress& progress, ProgressShare& share) {
    CutSearch search(judge, dice, progress);
    search.judge(tree, whole);
    if (tree.sides.empty())
        (void)search.addLeaf(tree, whole);
    constexpr std::size_t kRounds = 4;
    constexpr std::size_t kMostExtraRounds = 4;
    float step = 0.1f;
    for (std::size_t round = 0; round < kRounds; ++round, step *= 0.65f) {
        search.relax(tree, whole, step, tree.looseness.gap > gap ? 4 : 0, 0.05 * tree.looseness.cost);
        // Leaves are added slowly at first, since moving the planes may yet make them needless.
        if (round > 0)
            search.grow(tree, whole, round + 2 < kRounds ? std::min(most, tree.leaves() + 1) : most, gap);
        if (round % 2 == 1 && tree.looseness.gap > gap)
            search.moveLeaf(tree, whole);
        share.step((kCuttingSteps / 2 - ChordSearch::kMostSteps) / kRounds);
    }
    // Now and then the chords have misjudged a leaf badly, and its planes have further to go.
    for (std::size_t round = 0; round < kMostExtraRounds && tree.looseness.gap > gap; ++round) {
        const double before = tree.looseness.cost;
        search.relax(tree, whole, round % 2 == 0 ? 0.08f : 0.03f, 4, 0.12 * before);
        if (round > 0 && tree.looseness.cost > 0.95 * before)
            break;
    }
    while (tree.looseness.gap <= gap && tree.leaves() > 2) {
        CutTree fewer = tree;
        search.removeLeaf(fewer, whole, false);
        for (step = 0.3f; step > 0.03f && fewer.looseness.gap > gap; step *= 0.8f)
            search.relax(fewer, whole, step, 6, 0.02 * fewer.looseness.cost);
        if (fewer.looseness.gap > gap)
            break;
        tree = std::move(fewer);
    }
}

/// A shape of flat faces may come apart exactly along them, which no search among free planes would find.
CutTree cutAlongFaces(const HullJudge& judge, const Chunk& whole, std::size_t most, float gap, Dice& dice,
                      const Progress& progress) {
    constexpr std::size_t kMostTriangles = 2000;
    CutTree tree{judge.looseness(whole)};
    if (whole.triangles.size() <= kMostTriangles)
        CutSearch(judge, dice, progress).grow(tree, whole, most, gap, CutSearch<HullJudge>::Planes::Faces);
    return tree;
}

void addLeaves(const CutTree& tree, Chunk chunk, const ChunkCutter& cutter, std::vector<Chunk>& leaves) {
    if (tree.sides.empty()) {
        leaves.push_back(chunk);  // a copy, which has no spare capacity
        return;
    }
    std::array<Chunk, 2> sides = cutter.split(chunk, tree.plane);
    chunk = {};
    for (std::size_t side = 0; side < 2; ++side)
        addLeaves(tree.sides[side], std::move(sides[side]), cutter, leaves);
}

}  // namespace

std::vector<Chunk> cutIntoSolids(const Chunk& chunk, const ChunkCutter& cutter, std::size_t most, float gap,
                                 const Progress& progress, ProgressShare& share) {
    if (chunk.triangles.empty())
        return {chunk};
    Dice dice;
    const std::vector<glm::vec3> corners = cornersOf(chunk.triangles);
    const DistanceGrid grid(cutter.mesh(), corners, std::clamp<std::size_t>(8000 * most, 20'000, 200'000));
    const HullJudge hulls(cutter, grid);
    const Chunk coarse = hulls.coarsened(chunk);
    CutTree tree = cutAlongFaces(hulls, coarse, most, gap, dice, progress);
    const auto search = [&] {
        ChordJudge chords(chunk, cutter, grid, std::clamp<std::size_t>(48 * most, 200, 1500), dice);
        CutTree searched = ChordSearch(chords, hulls, coarse, dice, progress).run(most, kChordShare * gap, share);
        setByHulls(searched, hulls, coarse, most, gap, dice, progress, share);
        const auto rank = [gap](const CutTree& one) {
            return std::pair(std::max(one.looseness.gap, gap), one.leaves());
        };
        if (tree.sides.empty() || rank(searched) < rank(tree))
            tree = std::move(searched);
    };
    if (tree.leaves() != 2 || tree.looseness.gap > gap)
        search();
    // One search can end a tenth or more wider than the next, so where the gap is wide, a second is worth its time.
    if (most >= kFewestForTwoSearches && tree.looseness.gap > std::max(gap, kWideGap * radiusOf(corners)))
        search();
    std::vector<Chunk> leaves;
    addLeaves(tree, chunk, cutter, leaves);
    return leaves;
}

}  // namespace hullwalk
