#pragma once

#include "core/scene/object_set.h"
#include "core/scene/scene.h"

namespace hullwalk {

/// Whether to upload and draw all of the scene would hold its first picture up.
[[nodiscard]] bool needsGlimpse(const Scene& scene);

/// A stand-in for the first picture: exact near the eye and rough beyond, as one object, in its colours but with no
/// textures.
[[nodiscard]] Scene glimpseOf(const Scene& scene, glm::vec3 eye, const ObjectSet& hidden);

}  // namespace hullwalk
