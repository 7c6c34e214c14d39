#pragma once

#include <map>

#include "core/decomposition/regrouping/trial_planes.h"

namespace hullwalk {

/// The random moves of a search over two or more groups. None loses any material.
class GroupMoves {
public:
    GroupMoves(const ChunkCutter& cutter, GroupJudge& judge, Dice& dice)
        : cutter_(cutter), judge_(judge), dice_(dice), planes_(cutter.mesh(), dice) {}

    /// Cuts a corner off one group, mostly a loose one, and deals it out to the neighbours. If that adds more to the
    /// cost than a small, random allowance, it leaves the groups as they were.
    void chip(FragmentGroups& groups);

    /// Leaves one group more, unless it finds no good plane.
    void halveTheLoosest(FragmentGroups& groups);

    /// Leaves one group less, or returns false if the pair that it draws would be far too loose. The two need not
    /// touch, since a third may hold what lies between them.
    [[nodiscard]] bool mergeAPair(FragmentGroups& groups);

    /// So far, in the time that it takes to measure one hull.
    [[nodiscard]] double work() const { return static_cast<double>(judge_.hullsMeasured()) + otherWork_; }

private:
    struct Gift {
        Fragments fragments;
        bool sticksOut = false;  // of the hull of the group that gets it
    };

    using Gifts = std::map<std::size_t, Gift>;  // by the group that gets each

    /// With a chance in proportion to the cost of its looseness.
    [[nodiscard]] std::size_t drawLoose(const FragmentGroups& groups);

    /// The widest gap at the middles of some random chords between two sets of points, if that is over `least`.
    [[nodiscard]] float chordGap(std::span<const glm::vec3> first, std::span<const glm::vec3> second, int chords,
                                 float least, float enough);

    [[nodiscard]] Gifts dealt(const Fragments& chips, std::size_t giver, const FragmentGroups& groups);

    /// Whether chords show that some group would cost over `spare` more with its gift.
    [[nodiscard]] bool areHopeless(const Gifts& gifts, const FragmentGroups& groups, double spare);

    const ChunkCutter& cutter_;
    GroupJudge& judge_;
    Dice& dice_;
    TrialPlanes planes_;
    double otherWork_ = 0;
};

}  // namespace hullwalk
