#pragma once

#include "core/import/common/import.h"

struct aiScene;

namespace hullwalk {

/// Sets the import's unit and up axis to what the file declares, and returns the root node's transform without them.
/// Assimp applies both for some formats, one for others, and for the rest neither.
[[nodiscard]] glm::dmat4 takeUnitAndAxis(const aiScene& scene, glm::dmat4 root, Import& import);

}  // namespace hullwalk
