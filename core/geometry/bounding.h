#pragma once

#include <span>

#include "core/geometry/polytope.h"

// Each function gives one convex polytope around a set of points, of which there must be at least one.

namespace hullwalk {

inline constexpr std::size_t kLeastPlaneBudget = 8;  // a box, and a cap for each end where it is a needle

/// The exact hull. One of more than kMaxPolytopeVertices vertices is enclosed by 1,024 planes instead.
[[nodiscard]] Polytope convexHull(std::span<const glm::vec3> points);

/// Grown from the farthest points until it has `maxPlanes` planes, each then pushed out to leave nothing outside.
[[nodiscard]] Polytope farthestFirstBound(std::span<const glm::vec3> points, std::size_t maxPlanes);

[[nodiscard]] Polytope axisAlignedBound(std::span<const glm::vec3> points);

/// The smallest among the boxes that lie on one of the hull's larger faces and along one of its longer edges.
[[nodiscard]] Polytope orientedBound(std::span<const glm::vec3> points);

/// A rounded point, within about one percent of the smallest sphere.
[[nodiscard]] Polytope sphereBound(std::span<const glm::vec3> points);

/// A polytope that encloses a sphere around the origin, and stands off it by under 2 percent.
[[nodiscard]] Polytope facetedSphere(float radius);

}  // namespace hullwalk
