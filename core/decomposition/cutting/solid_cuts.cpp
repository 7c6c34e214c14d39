// The tree's shape is found by chords, which are quick, and its planes are then set by real hulls.
#include "core/decomposition/cutting/solid_cuts.h"

#include "core/decomposition/cutting/chord_search.h"
#include "core/decomposition/cutting/cut_polisher.h"

namespace hullwalk {
namespace {

/// Chords miss the corners that a cut makes, and so find gaps a little too narrow.
constexpr float kChordShare = 0.8f;

/// Times the chords' gap; if the polished hulls are looser than that, the chords have missed a gap.
constexpr float kMisled = 1.22f;

constexpr std::size_t kCoarseMesh = 2000;  // triangles, at most
constexpr float kWideGap = 0.03f;          // of the chunk's radius
constexpr std::size_t kPointsForALeaf = 72;
constexpr std::size_t kFewPointsForALeaf = 48;
constexpr std::size_t kFewestForMoreSearches = 5;  // leaves; smaller cuts mend single pieces, and may be hundreds
constexpr std::size_t kFewestHullsForALeaf = 10;   // in a round of polishing

void setByHulls(CutTree& tree, const HullJudge& judge, const Chunk& whole, std::size_t most, float gap, Dice& dice,
                const Progress& progress, ProgressShare& share) {
    CutSearch search(judge, dice, progress);
    search.judge(tree, whole);
    if (tree.sides.empty())
        (void)search.addLeaf(tree, whole);
    // The hulls of a coarse mesh cost little, and chords judge its long, sharp edges worst.
    const std::size_t hullsForALeaf = std::max<std::size_t>(
        12'500 * std::min<std::size_t>(most, 16) / (whole.triangles.size() + 2000), kFewestHullsForALeaf);
    // Returns whether it is worth repeating.
    const auto adjust = [&](CutTree& own) {
        const float before = own.looseness.gap;
        search.snapToFaces(own, whole, 0.02 * own.looseness.cost);
        if (own.looseness.gap > gap)
            polish(own, whole, judge, {hullsForALeaf * own.leaves(), gap}, dice, progress);
        return own.looseness.gap > gap && own.looseness.gap < 0.98f * before;
    };
    constexpr std::size_t kStepsInARound = (kCuttingSteps / 4 - ChordSearch::kMostSteps) / 2;
    // The planes move first, which may make more leaves needless.
    adjust(tree);
    search.grow(tree, whole, most, gap);
    if (tree.looseness.gap > gap)
        search.moveLeaf(tree, whole);
    share.step(kStepsInARound);
    while (adjust(tree))
        continue;
    share.step(kStepsInARound);
    while (tree.looseness.gap <= gap && tree.leaves() > 2) {
        CutTree fewer = tree;
        search.removeLeaf(fewer, whole);
        while (adjust(fewer))
            continue;
        if (fewer.looseness.gap > gap)
            break;
        tree = std::move(fewer);
    }
}

/// A shape of flat faces may come apart exactly along them, which no search among free planes would find.
CutTree cutAlongFaces(const HullJudge& judge, const Chunk& whole, std::size_t most, float gap, Dice& dice,
                      const Progress& progress) {
    CutTree tree{judge.looseness(whole)};
    if (whole.triangles.size() <= kCoarseMesh)
        CutSearch(judge, dice, progress).grow(tree, whole, most, gap, CutSearch<HullJudge>::Planes::Faces);
    return tree;
}

/// A cell that misses the coarsened mesh narrowly may take in a sliver of the real one.
void setOnRealMesh(CutTree& tree, const HullJudge& judge, const Chunk& real, float gap, Dice& dice,
                   const Progress& progress) {
    constexpr std::size_t kHullsForALeaf = 15;
    const float expected = std::max(gap, 1.1f * tree.looseness.gap);
    CutSearch(judge, dice, progress).judge(tree, real);
    if (tree.looseness.gap > expected)
        polish(tree, real, judge, {kHullsForALeaf * tree.leaves(), expected}, dice, progress);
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
    const std::vector<glm::vec3> corners = cutter.pointsOf(chunk);
    const DistanceGrid grid(cutter.mesh(), corners, std::clamp<std::size_t>(6000 * most, 20'000, 200'000));
    // A narrower gap may be the grid's own error, and would cost needless cuts. A piece that is cut again gets a finer
    // grid.
    gap = std::max(gap, 0.35f * grid.spacing());
    const HullJudge hulls(cutter, grid);
    const Chunk coarse = hulls.coarsened(chunk);
    CutTree tree = cutAlongFaces(hulls, coarse, most, gap, dice, progress);
    // Only a tree of fewer leaves can beat one that is within the gap.
    if (tree.looseness.gap <= gap && tree.leaves() > 2)
        most = tree.leaves() - 1;
    // Returns whether the hulls bear out what the chords showed.
    const auto search = [&](std::size_t pointsForALeaf) {
        ChordJudge chords(chunk, cutter, grid, std::clamp<std::size_t>(pointsForALeaf * most, 200, 1500), dice);
        CutTree searched = ChordSearch(chords, hulls, coarse, dice, progress).run(most, kChordShare * gap, share);
        const float shown = searched.looseness.gap;
        setByHulls(searched, hulls, coarse, most, gap, dice, progress, share);
        const bool isBorneOut = searched.looseness.gap <= kMisled * shown;
        const auto rank = [gap](const CutTree& one) {
            return std::pair(std::max(one.looseness.gap, gap), one.leaves());
        };
        if (tree.sides.empty() || rank(searched) < rank(tree))
            tree = std::move(searched);
        return isBorneOut;
    };
    const bool isSound = (tree.leaves() == 2 && tree.looseness.gap <= gap) || search(kPointsForALeaf);
    // One search can end a tenth or more wider than the next. A second is worth its time where the chords missed a gap,
    // and a quicker one where the gap is wide, and on a coarse mesh, whose searches differ most. A very wide gap is
    // worth two more.
    const auto isWiderThan = [&](float ofRadius) {
        return most >= kFewestForMoreSearches && tree.looseness.gap > std::max(gap, ofRadius * radiusOf(corners));
    };
    if (!isSound && isWiderThan(0))
        search(kPointsForALeaf);
    else if (isWiderThan(chunk.triangles.size() <= kCoarseMesh ? 0 : kWideGap))
        search(kFewPointsForALeaf);
    for (int more = 0; more < 2 && isWiderThan(2 * kWideGap); ++more)
        search(kPointsForALeaf);
    if (coarse.triangles.size() < chunk.triangles.size())
        setOnRealMesh(tree, hulls, chunk, gap, dice, progress);
    std::vector<Chunk> leaves;
    addLeaves(tree, chunk, cutter, leaves);
    return leaves;
}

}  // namespace hullwalk
