#pragma once

#include <filesystem>

#include "core/scene/scene.h"
#include "core/volumes/volume_set.h"

namespace hullwalk {

/// Throws SaveError unless the name ends as one of the formats below does.
void checkVolumeFormat(const std::filesystem::path& file);

/// Writes the volumes in world coordinates, as JSON or OBJ by the file's name. Throws SaveError.
void exportVolumes(const Scene& scene, const VolumeSet& volumes, const std::filesystem::path& file);

}  // namespace hullwalk
