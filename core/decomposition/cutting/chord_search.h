#pragma once

#include "core/base/progress_share.h"
#include "core/decomposition/cutting/chord_judge.h"
#include "core/decomposition/cutting/cut_search.h"
#include "core/decomposition/cutting/hull_judge.h"

namespace hullwalk {

/// Finds the shape of a cut tree by chords, which are quick, and corrects those by real hulls.
class ChordSearch {
public:
    static constexpr std::size_t kMostSteps = 72;  // of its progress

    /// `whole` is what the chords lie on, as the hulls are to judge it. All must outlive the search.
    ChordSearch(ChordJudge& chords, const HullJudge& hulls, const Chunk& whole, Dice& dice, const Progress& progress)
        : chords_(chords),
          hulls_(hulls),
          whole_(whole),
          dice_(dice),
          progress_(progress),
          search_(chords, dice, progress) {}

    /// With at most so many leaves, and with no more than it needs to come within the gap, as the chords judge it.
    [[nodiscard]] CutTree run(std::size_t most, float gap, ProgressShare& share);

private:
    /// One heating and cooling of a tree.
    struct Cycle {
        std::size_t moves;
        float lateness = 1;       // from 0 in the first heat to 1 in the last; a late cycle is milder
        std::size_t lessons = 0;  // how often the chords learn from real hulls as it cools
    };

    [[nodiscard]] CutTree grown(std::size_t most, float gap, std::size_t number);
    bool learn(const CutTree& tree, const Chunk& part, float least);
    void shedSlivers(CutTree& tree, float gap);
    void train(CutTree& tree, const Cycle& cycle, float gap);
    void prune(CutTree& tree, float gap, std::size_t cycles);

    ChordJudge& chords_;
    const HullJudge& hulls_;
    const Chunk& whole_;
    Dice& dice_;
    const Progress& progress_;
    CutSearch<ChordJudge> search_;
};

}  // namespace hullwalk
