#pragma once

#include <optional>

#include "core/geometry/gjk.h"

namespace hullwalk {

/// EPA: grows the simplex that GJK left around the origin, until its nearest face is a face of the difference.
/// That face becomes the simplex, and the distance is the depth. There is no answer where the difference is flat, or
/// where so many faces are equally near that 64 corners do not settle it.
[[nodiscard]] std::optional<Approach> expandToSurface(const Difference& difference, Simplex& simplex);

}  // namespace hullwalk
