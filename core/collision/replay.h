#pragma once

#include "core/base/debug_draw.h"
#include "core/geometry/polytope.h"
#include "core/geometry/probe.h"

// The inner steps of growing a volume and of testing it, worked out again to be shown.

namespace hullwalk {

/// A volume part of the way through its growth, in scene coordinates.
struct GrowthStep {
    std::vector<Triangle> oldFaces;
    std::vector<Triangle> newFaces;  // those that the last vertex added
    std::size_t replaced = 0;        // how many it took away
};

/// Once the first few of its vertices are in.
[[nodiscard]] GrowthStep growthAfter(const Polytope& polytope, std::size_t vertices);

/// The centroid, the vertices to come, and the faces so far, with the newest lit.
void drawGrowth(DebugDraw& draw, const Polytope& polytope, std::size_t vertices);

/// m from one plane to a probe's surface, before and after a motion.
struct PlaneTest {
    float before;
    float after;

    [[nodiscard]] bool keepsOut() const { return before > 0 && after > 0; }
};

/// What the swept plane test sees, for each of the volume's planes.
[[nodiscard]] std::vector<PlaneTest> testPlanes(const Polytope& polytope, const Probe& probe, glm::vec3 motion);

/// Green for a plane that keeps the probe out, red for one that it crosses, and grey for one that it is behind.
[[nodiscard]] Ink planeInk(const PlaneTest& test);

}  // namespace hullwalk
