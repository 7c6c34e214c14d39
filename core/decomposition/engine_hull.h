#pragma once

#include "core/decomposition/progressive_hull.h"

// Hulls as game and robot engines take them: closed, of real thickness, and of few vertices.

namespace hullwalk {

inline constexpr std::size_t kLeastVertexBudget = 8;  // a box

struct EngineLimits {
    float thickness = 0.01f;        // m; the least that a hull is across, each way
    std::size_t mostVertices = 32;  // at least kLeastVertexBudget
};

/// The hull itself if it is within the limits, or else one that encloses it, stands off it little, and has faces of a
/// low cost.
[[nodiscard]] Polytope engineHull(const Polytope& hull, const EngineLimits& limits, const FaceCost& costOf = {});

/// `few` is an engine hull for `hull`. So is the result, which mostly stands off less, and heeds no cost but to stay
/// down at one point of `hull`.
[[nodiscard]] Polytope evenedOut(const Polytope& few, const Polytope& hull, const EngineLimits& limits,
                                 glm::vec3 keptDown);

/// As `engineHull`, but it is cut into several where one would stand off it by more than `standOff`.
[[nodiscard]] std::vector<Polytope> engineHulls(const Polytope& hull, const EngineLimits& limits, float standOff);

/// In the frame of its centroid's place.
[[nodiscard]] std::vector<glm::vec3> placedVertices(const Polytope& polytope);

/// Of a closed surface, wound anticlockwise from outside.
[[nodiscard]] double enclosedVolume(std::span<const Triangle> faces);

}  // namespace hullwalk
