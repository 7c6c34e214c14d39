#pragma once

#include "core/scene/scene.h"

namespace hullwalk {

struct NearTriangle {
    float away;  // m, along the axis on which it is farthest
    std::uint32_t object;
    std::uint32_t triangle;
};

struct NearestTriangles {
    std::vector<NearTriangle> triangles;  // all that reach into the region, in the scene's order, but for colliders
    Box region;
};

/// The region is the largest cube around the centre that about `wanted` triangles reach into, but no less than
/// `leastReach` each way.
[[nodiscard]] NearestTriangles nearestTriangles(const Scene& scene, glm::vec3 centre, std::size_t wanted,
                                                float leastReach);

[[nodiscard]] Triangle placedTriangle(const SceneObject& object, std::uint32_t triangle);

}  // namespace hullwalk
