#pragma once

#include <optional>

#include "core/geometry/polytope.h"

namespace hullwalk {

/// `outer` encloses `hull`, and so does the result, which has no more vertices. They are moved so that all stand off
/// about equally, which mostly brings the farthest in. The face of `hull` that is nearest to `keptDown` stays about
/// where it is. It takes a few milliseconds.
[[nodiscard]] Polytope relaxedHull(const Polytope& hull, const Polytope& outer, std::optional<glm::vec3> keptDown = {});

}  // namespace hullwalk
