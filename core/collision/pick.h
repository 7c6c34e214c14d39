#pragma once

#include "core/scene/object_set.h"
#include "core/scene/scene.h"

namespace hullwalk {

/// Where a ray first meets the real triangles, which volumes only come near. With `snapAngle`, in radians, a corner
/// that is so near to the ray takes that point's place. `unseen` is nonzero for each object to pass through, and may be
/// empty.
[[nodiscard]] std::optional<glm::vec3> pickSurface(const Scene& scene, const ObjectSet& unseen, glm::vec3 from,
                                                   glm::vec3 displacement, float snapAngle);

}  // namespace hullwalk
