#pragma once

#include "core/base/progress.h"
#include "core/decomposition/cutting/hull_judge.h"

namespace hullwalk {

struct Polishing {
    std::size_t hulls = 0;  // about the most that it makes, beside one for each leaf
    float gap = 0;          // m; it stops once all leaves are within this
};

/// Moves the planes of a tree to narrow the widest gaps of its real hulls, and leaves it judged, at no higher cost.
/// Throws Cancelled if asked to.
void polish(CutTree& tree, const Chunk& whole, const HullJudge& judge, const Polishing& polishing, Dice& dice,
            const Progress& progress);

}  // namespace hullwalk
