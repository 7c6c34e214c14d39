#pragma once

#include <span>
#include <vector>

#include "core/volumes/tightness.h"
#include "core/volumes/volume_set.h"

namespace hullwalk {

/// Triangles that are covered together, and apart from all others. No volume spans two batches.
struct Batch {
    /// Each is a connected part, or a region of a large one.
    std::vector<std::vector<std::uint32_t>> parts;
    std::size_t triangleCount = 0;
};

/// Shares a mesh's triangles out for threads. The batches depend on the mesh alone, and so does the result.
[[nodiscard]] std::vector<Batch> makeBatches(const WeldedMesh& mesh);

/// Volumes that hold each of the batch's triangles whole, stand within `tolerance` of the mesh's surface, and
/// contain no open space.
[[nodiscard]] VolumeStore coverTightly(const WeldedMesh& mesh, const SurfaceIndex& surface, const Batch& batch,
                                       float tolerance);

}  // namespace hullwalk
