#pragma once

#include "core/import/gltf/gltf_materials.h"

namespace hullwalk {

/// Adds the nodes of the default scene to the import, with their meshes.
void readGltfNodes(GltfDocument& document, std::span<const UvSets> uvSets, Import& import);

}  // namespace hullwalk
