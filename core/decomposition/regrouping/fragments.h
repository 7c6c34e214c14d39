#pragma once

#include "core/decomposition/cutting/chunk.h"

namespace hullwalk {

/// A chunk, and the points that span its hull.
struct Fragment {
    Chunk chunk;
    std::vector<glm::vec3> points;
    Box bounds;
};

/// A fragment never changes, so a trial shares with its original all that it does not cut.
using Fragments = std::vector<std::shared_ptr<const Fragment>>;

/// One for each chunk that has any points.
[[nodiscard]] Fragments fragmentsOf(std::span<const Chunk> chunks, const ChunkCutter& cutter);

/// What is behind the plane, and what is before it.
[[nodiscard]] std::array<Fragments, 2> splitFragments(const Fragments& fragments, const Plane& plane,
                                                      const ChunkCutter& cutter);

[[nodiscard]] Fragments together(Fragments first, const Fragments& second);

[[nodiscard]] std::vector<glm::vec3> pointsOfFragments(const Fragments& fragments);

}  // namespace hullwalk
