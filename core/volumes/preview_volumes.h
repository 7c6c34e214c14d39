#pragma once

#include "core/scene/scene.h"

namespace hullwalk {

/// The part of a scene around a point, whose volumes can be had long before all the rest. They keep both promises
/// within the region.
struct PreviewRegion {
    Scene scene;  // the same objects in the same order, each with only its triangles that reach into the region
    Box region;
};

/// The region is the largest cube around the centre that about `triangles` reach into, but no less than `leastReach`
/// each way.
[[nodiscard]] PreviewRegion previewRegionAround(const Scene& scene, glm::vec3 centre, std::size_t triangles,
                                                float leastReach);

}  // namespace hullwalk
