#pragma once

#include "core/import/gltf/gltf_document.h"

namespace hullwalk {

/// One of the document's meshes, in its default pose. `uvSets` is what readGltfMaterials returned.
[[nodiscard]] Mesh readGltfMesh(GltfDocument& document, const GltfDocument::Json& source, std::span<const int> uvSets,
                                Import& import);

}  // namespace hullwalk
