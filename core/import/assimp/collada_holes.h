#pragma once

#include "core/import/common/import.h"

namespace hullwalk {

/// The same COLLADA document, with triangles in place of each polygon that has holes, which Assimp refuses.
[[nodiscard]] std::string withHolesTriangulated(std::string text, Import& import);

}  // namespace hullwalk
