#pragma once

#include "core/project/project.h"

namespace hullwalk {

/// Whether both models say where they lie on a map.
[[nodiscard]] inline bool canBeFederated(const Model& first, const Model& further) {
    return first.georeference && further.georeference;
}

/// Where one of the project's models goes in the world. A georeferenced one lies beside the first as it does on the
/// map, and its own placement is applied after that.
[[nodiscard]] ModelPlacement placementInWorld(const Project& project, std::size_t index, const Model& first,
                                              const Model& model);

/// Of a georeferenced model that may not lie where it should beside the first.
[[nodiscard]] std::optional<Warning> federationWarning(const Model& first, const Model& further);

}  // namespace hullwalk
