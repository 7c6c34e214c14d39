#pragma once

#include "core/decomposition/common/mesh_distance.h"
#include "core/decomposition/engine_hull.h"

namespace hullwalk {

/// A convex piece of some objects, and how far it stands off them.
struct FittedHull {
    Polytope hull;
    Gap gap;
};

/// Makes engine hulls around exact hulls of a mesh's parts, and measures them. Any thread may use it.
class HullFitter {
public:
    /// Of the wanted gap; how far below the true one a measured gap may be.
    static constexpr float kPrecision = 0.01f;

    HullFitter(const MeshDistance& mesh, const EngineLimits& limits, float wantedGap)
        : mesh_(mesh), limits_(limits), wantedGap_(wantedGap) {}

    [[nodiscard]] FittedHull around(const Polytope& exact) const;

    /// A hull of few vertices stands off the exact one everywhere. This one spends them where that adds to its gap,
    /// until the gap is `enough`. It is never looser than `fitted`.
    [[nodiscard]] FittedHull tightened(const Polytope& exact, FittedHull fitted, float enough) const;

private:
    [[nodiscard]] FittedHull measured(Polytope hull) const;

    const MeshDistance& mesh_;
    EngineLimits limits_;
    float wantedGap_;  // m
};

}  // namespace hullwalk
