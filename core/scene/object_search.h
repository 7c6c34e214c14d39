#pragma once

#include <string_view>

#include "core/scene/scene.h"

namespace hullwalk {

/// The objects that have each of the words, in any case, in their name, class, storey, GlobalId, type, material or a
/// property's value. The GlobalId of a whole finds its parts.
[[nodiscard]] std::vector<std::uint32_t> searchObjects(const Scene& scene, std::string_view words);

}  // namespace hullwalk
