#pragma once

#include <map>

#include "core/decomposition/regrouping/trial_planes.h"

namespace hullwalk {

/// The random moves of an annealing over two or more groups. A move that costs more than the temperature allows
/// leaves the groups as they were. None loses any material.
class GroupMoves {
public:
    GroupMoves(const ChunkCutter& cutter, GroupJudge& judge, Dice& dice)
        : cutter_(cutter), judge_(judge), dice_(dice), planes_(cutter.mesh(), dice) {}

    /// As a share of the mean cost of a group.
    void setTemperature(float temperature) { temperature_ = temperature; }

    /// Cuts a corner off one group, and deals it out to the neighbours.
    void chip(FragmentGroups& groups);

    /// Halves one group, merges two others, and chips at the result until it is as good as before.
    void regraft(FragmentGroups& groups);

    /// Leaves one group less, or returns false if no pair is within about `loosest` times the scale. It never takes
    /// `halved` with the last group, which would undo a halving.
    [[nodiscard]] bool mergeAPair(FragmentGroups& groups, float loosest, std::size_t halved = kNone);

    /// So far, in the time that it takes to measure one hull.
    [[nodiscard]] double work() const { return static_cast<double>(judge_.hullsMeasured()) + otherWork_; }

private:
    struct Gift {
        Fragments fragments;
        bool sticksOut = false;  // of the hull of the group that gets it
    };

    using Gifts = std::map<std::size_t, Gift>;  // by the group that gets each

    /// How much more the groups may cost after a move.
    [[nodiscard]] double drawAllowance(const FragmentGroups& groups);

    /// With a chance in proportion to the cost of its looseness.
    [[nodiscard]] std::size_t drawLoose(const FragmentGroups& groups);

    /// The widest gap at the middles of some random chords between two sets of points, if that is over `least`.
    [[nodiscard]] float chordGap(std::span<const glm::vec3> first, std::span<const glm::vec3> second, int chords,
                                 float least, float enough);

    [[nodiscard]] Gifts dealt(const Fragments& chips, std::size_t giver, const FragmentGroups& groups);

    /// Whether chords show that some group would cost over `spare` more with its gift.
    [[nodiscard]] bool areHopeless(const Gifts& gifts, const FragmentGroups& groups, double spare);

    /// The second half goes last. Returns false if it found no good plane.
    [[nodiscard]] bool halve(FragmentGroups& groups, std::size_t index);

    const ChunkCutter& cutter_;
    GroupJudge& judge_;
    Dice& dice_;
    TrialPlanes planes_;
    float temperature_ = 0;
    double otherWork_ = 0;
};

}  // namespace hullwalk
