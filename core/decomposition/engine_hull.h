#pragma once

#include "core/geometry/polytope.h"

// Hulls as game and robot engines take them: closed, of real thickness, and of few vertices.

namespace hullwalk {

inline constexpr std::size_t kMostEngineVertices = 32;

/// The hull itself, or one of at most kMostEngineVertices that encloses it.
[[nodiscard]] Polytope withFewVertices(const Polytope& hull);

/// Encloses the points, and is at least `thickness` across each way.
[[nodiscard]] Polytope engineHull(std::span<const glm::vec3> points, float thickness);

/// The same for a volume, which is cut into several where one would stand off it by more than the thickness.
[[nodiscard]] std::vector<Polytope> engineHulls(const Polytope& volume, float thickness);

/// In the frame of its centroid's place.
[[nodiscard]] std::vector<glm::vec3> placedVertices(const Polytope& polytope);

/// Of a closed surface, wound anticlockwise from outside.
[[nodiscard]] double enclosedVolume(std::span<const Triangle> faces);

}  // namespace hullwalk
