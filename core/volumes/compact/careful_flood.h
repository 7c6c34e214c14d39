#pragma once

#include <optional>

#include "core/volumes/compact/free_space.h"

namespace hullwalk {

using VoxelStep = std::pair<Voxel, Voxel>;  // from and to

/// The face between its two voxels.
[[nodiscard]] Box faceOf(const VoxelStep& step, const VoxelGrid& grid);

struct Flooded {
    VoxelSet reached;
    std::optional<VoxelSet> withMargin;  // what a ball that is larger by the margin gets to, if that may be less
    std::vector<VoxelStep> tightWays;    // shut only for that ball; one may be there several times
    std::vector<Voxel> pockets;          // one in each large space that lies behind those
};

/// Every voxel that the ball's centre can get to, and some that it cannot. `touched` are those that hold a triangle.
[[nodiscard]] Flooded floodAround(VoxelSet touched, const SurfaceIndex& surface, const Visitor& ball, float margin,
                                  const Progress& progress);

}  // namespace hullwalk
