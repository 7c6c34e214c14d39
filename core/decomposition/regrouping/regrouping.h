#pragma once

#include "core/base/progress_share.h"
#include "core/decomposition/cutting/chunk.h"

namespace hullwalk {

struct Regrouping {
    float gap = 0;                  // m; it stops once no hull stands off more
    float widestGap = 0;            // m; of the hulls that it starts from
    std::size_t mostVertices = 32;  // that each hull will be left with
    std::size_t trials = 0;         // hulls that it may measure
};

/// The steps by which `regrouped` advances its progress.
inline constexpr std::size_t kRegroupingSteps = 50;

/// Moves material between two or more groups of chunks, so that the loosest of their hulls gets tighter. Returns the
/// points that span each group's hull, or nothing if it found no gain.
[[nodiscard]] std::vector<std::vector<glm::vec3>> regrouped(std::span<const std::vector<Chunk>> chunks,
                                                            const ChunkCutter& cutter, const Regrouping& settings,
                                                            ProgressShare& share);

}  // namespace hullwalk
