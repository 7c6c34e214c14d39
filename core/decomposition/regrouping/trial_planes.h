#pragma once

#include "core/decomposition/regrouping/group_judge.h"

namespace hullwalk {

/// Draws random planes that may well tighten a group's hull.
class TrialPlanes {
public:
    TrialPlanes(const MeshDistance& mesh, Dice& dice) : mesh_(mesh), dice_(dice) {}

    /// Before it lies the widest gap or a corner of the hull, mostly one that holds up that gap.
    [[nodiscard]] Plane chipping(const FragmentGroup& group, const FragmentGroups& all);

    /// Along a face beside the widest gap, or through that gap or the middle.
    [[nodiscard]] Plane halving(const GaugedHull& hull);

private:
    [[nodiscard]] Plane meshFaceNear(glm::vec3 point, float reach);

    /// Of a triangle that is about the nearest to the gap, which lies before it.
    [[nodiscard]] Plane meshFaceUnder(const Gap& gap, float spread);
    [[nodiscard]] Plane shaving(const Gap& gap);
    [[nodiscard]] glm::vec3 normalOfACutAt(glm::vec3 corner, const FragmentGroup& group);
    [[nodiscard]] glm::vec3 normalToANeighbour(glm::vec3 corner, const FragmentGroup& group, const FragmentGroups& all);

    const MeshDistance& mesh_;
    Dice& dice_;
};

}  // namespace hullwalk
