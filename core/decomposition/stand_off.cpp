#include "core/decomposition/stand_off.h"

#include "core/geometry/proximity.h"

namespace hullwalk {

Proximity StandOff::of(glm::vec3 point) const {
    PairMemory memory;
    return distanceBetween({shape_, {}}, {dot_, {point}}, kInfinity, memory, loops_).value_or(Proximity{0});
}

Proximity StandOff::of(const Polytope& outer) const {
    Proximity farthest{0};
    for (const glm::vec3& vertex : outer.vertices)
        if (const Proximity one = of(outer.centroid - centroid_ + vertex); one.gap > farthest.gap)
            farthest = one;
    return farthest;
}

}  // namespace hullwalk
