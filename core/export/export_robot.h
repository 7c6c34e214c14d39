#pragma once

#include "core/export/export_volumes.h"

namespace hullwalk {

/// URDF or MJCF, in metres with Z up. The meshes go into a new folder beside the file, named after it and their
/// contents, and the file is replaced last: so it never names a mesh that is missing or of another export.
void exportForRobots(const Scene& scene, std::span<const ObjectHull> hulls, ExportTarget target,
                     const std::filesystem::path& file);

}  // namespace hullwalk
