#pragma once

#include "core/geometry/polytope.h"

// Hulls as game and robot engines take them: closed, of real thickness, and of few vertices.

namespace hullwalk {

inline constexpr std::size_t kLeastVertexBudget = 8;  // a box

struct EngineLimits {
    float thickness = 0.01f;        // m; the least that a hull is across, each way
    std::size_t mostVertices = 32;  // at least kLeastVertexBudget
};

/// The hull itself if it is within the limits, or else one that encloses it and stands off it little.
[[nodiscard]] Polytope engineHull(const Polytope& hull, const EngineLimits& limits);

/// As `engineHull`, but it is cut into several where one would stand off it by more than `standOff`.
[[nodiscard]] std::vector<Polytope> engineHulls(const Polytope& hull, const EngineLimits& limits, float standOff);

/// Grown to about that thickness, in m, each way that it is thinner.
[[nodiscard]] Polytope thickened(Polytope hull, float thickness);

/// The part of a hull that lies behind a plane. Some of it must.
[[nodiscard]] Polytope behind(const Polytope& hull, const Plane& plane);

/// In the frame of its centroid's place.
[[nodiscard]] std::vector<glm::vec3> placedVertices(const Polytope& polytope);

/// Of a closed surface, wound anticlockwise from outside.
[[nodiscard]] double enclosedVolume(std::span<const Triangle> faces);

}  // namespace hullwalk
