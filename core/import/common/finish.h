#pragma once

#include "core/import/common/import.h"

namespace hullwalk {

/// Drops what cannot be drawn, applies the unit and the axis, and chooses the origin. Throws LoadError.
[[nodiscard]] Model finish(Import import, const LoadOptions& options, const MeshesKnown& known = nullptr);

}  // namespace hullwalk
