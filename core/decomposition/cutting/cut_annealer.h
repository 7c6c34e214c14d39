#pragma once

#include "core/decomposition/cutting/chord_judge.h"

namespace hullwalk {

/// How a tree is annealed. A temperature is in units of a leaf's mean cost.
struct Annealing {
    std::size_t moves = 0;
    float firstTemperature = 0;
    float lastTemperature = 0;
    float firstPower = ChordJudge::kPower;  // of the gaps; at a lower one, leaves pass each other more easily
    bool reweights = false;  // whether points that keep a wide gap come to weigh more, until the tree gives way
    float rent = 0;  // the most that a leaf pays for its points, in mean costs; a needless leaf then shrinks and moves
};

/// A tree of as many leaves, which is mostly less loose, and is not yet judged. It must have from 2 to 64.
[[nodiscard]] CutTree annealed(const CutTree& tree, const ChordJudge& judge, const Annealing& annealing, Dice& dice);

}  // namespace hullwalk
