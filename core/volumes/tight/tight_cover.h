#pragma once

#include "core/base/progress.h"
#include "core/volumes/common/surface_index.h"
#include "core/volumes/common/volume_set.h"
#include "core/volumes/common/welded_mesh.h"

namespace hullwalk {

/// Volumes that hold each of the mesh's triangles whole, stand within `tolerance` of its surface, and have no room for
/// a ball of `openRadius`. Runs on TBB's threads, and advances the progress by each triangle.
[[nodiscard]] VolumeStore coverTightly(const WeldedMesh& mesh, const SurfaceIndex& surface, float tolerance,
                                       float openRadius, Progress& progress);

}  // namespace hullwalk
