#pragma once

#include "core/base/progress.h"
#include "core/decomposition/mesh_distance.h"

namespace hullwalk {

/// A convex piece of some objects, and how far it stands off them.
struct FittedHull {
    Polytope hull;
    Gap gap;
};

/// Cuts the objects by planes, always the loosest piece first, until each piece's hull is within `tolerance` or there
/// are `most`. Separate shells start as separate pieces. The hulls enclose the triangles and the inside of closed
/// parts. `meshDistance` must be that of these objects.
[[nodiscard]] std::vector<FittedHull> cutIntoSolids(std::span<const SceneObject> objects,
                                                    const MeshDistance& meshDistance, std::size_t most, float tolerance,
                                                    const Progress& progress);

/// The gap that the hull will have once it has few enough vertices for an engine. It is found quickly, and well enough
/// to choose cuts and merges by.
[[nodiscard]] Gap roughGap(const MeshDistance& meshDistance, const Polytope& hull, float tolerance);

}  // namespace hullwalk
