#pragma once

#include "core/import/gltf/gltf_materials.h"

namespace hullwalk {

/// What a node does to its mesh.
struct GltfPose {
    std::vector<float> morphWeights;
    std::vector<glm::mat4> joints;  // each from the bind pose to the rest pose; empty without a skin
};

/// One of the document's meshes. `uvSets` is what readGltfMaterials returned.
[[nodiscard]] Mesh readGltfMesh(GltfDocument& document, const GltfDocument::Json& source, const GltfPose& pose,
                                std::span<const UvSets> uvSets, Import& import);

}  // namespace hullwalk
