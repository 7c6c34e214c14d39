#pragma once

#include "core/import/gltf/gltf_document.h"

namespace hullwalk {

/// The numbers of the sets of texture coordinates that become a mesh's first and second. -1 is none.
using UvSets = std::array<int, 2>;

/// Adds the document's materials to the import, in their order, and then one for primitives that name none.
/// Returns for each the sets that its maps use.
[[nodiscard]] std::vector<UvSets> readGltfMaterials(GltfDocument& document, Import& import, CompanionFinder& finder);

/// A list of numbers as a vector, or `fallback` if it is absent.
template <int Length>
[[nodiscard]] glm::vec<Length, double> vectorIn(const GltfDocument::Json& parent, const char* key,
                                                glm::vec<Length, double> fallback) {
    const GltfDocument::Json& list = member(parent, key);
    for (int i = 0; i < Length && !list.empty(); ++i)
        fallback[i] = list.at(static_cast<std::size_t>(i));
    return fallback;
}

}  // namespace hullwalk
