#pragma once

#include "core/base/progress_share.h"
#include "core/decomposition/cutting/chunk.h"

namespace hullwalk {

struct Regrouping {
    float gap = 0;                  // m; hulls that stand off no more are near enough
    float widestGap = 0;            // m; of the hulls that it starts from
    std::size_t mostVertices = 32;  // that each hull will be left with
    std::size_t trials = 1;         // hulls that it may measure; it gives up if a third of them gain little
};

/// The steps by which `regrouped` advances its progress.
inline constexpr std::size_t kRegroupingSteps = 50;

/// For each hull of a decomposition, the points that span it.
using HullPoints = std::vector<std::vector<glm::vec3>>;

/// Moves material between two or more groups of chunks, so that the loosest of their hulls gets tighter. Once all are
/// within the gap, it does with one hull less, for as long as it can. Its gaps are estimates, so it returns what it
/// reached for each number of hulls, the fewest first. That is nothing if it found no gain.
[[nodiscard]] std::vector<HullPoints> regrouped(std::span<const std::vector<Chunk>> chunks, const ChunkCutter& cutter,
                                                const Regrouping& settings, ProgressShare& share);

}  // namespace hullwalk
