#pragma once

#include <vector>

#include "core/geometry/probe.h"
#include "tests/support/scenes.h"

namespace hullwalk::test {

/// Distances to plain triangles, by brute force and in doubles. It shares no arithmetic with the product, and all
/// else is judged by it. Each answer is capped at `reach`.
class Reference {
public:
    explicit Reference(std::vector<Triangle> triangles);
    explicit Reference(const Scene& scene) : Reference(placedTriangles(scene)) {}

    [[nodiscard]] const std::vector<Triangle>& triangles() const { return triangles_; }

    /// From the probe's segment; its radius is ignored.
    [[nodiscard]] double clearance(const Probe& probe, float reach) const { return pathClearance(probe, {}, reach); }

    /// The least clearance along the way.
    [[nodiscard]] double pathClearance(const Probe& probe, glm::vec3 motion, float reach) const;

private:
    static constexpr std::size_t kRun = 32;

    std::vector<Triangle> triangles_;
    std::vector<std::pair<Box, std::size_t>> boxes_;  // with their triangles, and neighbours together
    std::vector<Box> runs_;                           // of each kRun of those, to pass over the ones that are far
};

}  // namespace hullwalk::test
