#pragma once

#include "core/geometry/polytope.h"
#include "core/geometry/support.h"

namespace hullwalk {

/// Measures how far points lie outside a hull. They are relative to its centroid.
class StandOff {
public:
    explicit StandOff(const Polytope& hull) : shape_(vertexShape(hull.vertices)), centroid_(hull.centroid) {}

    /// The gap is 0 for a point inside.
    [[nodiscard]] Proximity of(glm::vec3 point) const;

    /// Of the farthest vertex of a polytope that encloses the hull.
    [[nodiscard]] Proximity of(const Polytope& outer) const;

    /// The hull's farthest vertex in a direction.
    [[nodiscard]] glm::vec3 support(glm::vec3 direction) const {
        return shape_.vertex(loops_.support(shape_, direction, dot_, direction).x);
    }

private:
    ConvexShape shape_;
    ConvexShape dot_ = sphereShape(0);
    SupportLoops loops_ = supportLoops();
    glm::vec3 centroid_;
};

}  // namespace hullwalk
