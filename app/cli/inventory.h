#pragma once

#include <nlohmann/json.hpp>

#include "core/scene/scene.h"

namespace hullwalk {

/// `objectList`, `storeys` and `spaces`, in world coordinates.
[[nodiscard]] nlohmann::ordered_json inventoryOf(const Scene& scene);

/// A heading, and a line for each object, with tabs between the columns.
[[nodiscard]] std::string objectTable(const Scene& scene);

}  // namespace hullwalk
