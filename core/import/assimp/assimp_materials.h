#pragma once

#include "core/import/common/companions.h"

struct aiScene;

namespace hullwalk {

/// Adds the scene's materials to the import, in their order, with their textures.
void readAssimpMaterials(const aiScene& scene, Import& import, CompanionFinder& finder);

}  // namespace hullwalk
