#pragma once

#include "core/base/progress_share.h"
#include "core/decomposition/cutting/chunk.h"

namespace hullwalk {

/// The steps by which `cutIntoSolids` advances its progress, if it runs all of its four searches.
inline constexpr std::size_t kCuttingSteps = 400;

/// Cuts the chunk by planes into at least two and at most `most` chunks, whose hulls stand off the mesh as little as
/// its search finds. It takes no more of them than seem needed to come within `gap`. Returns the chunk alone if it
/// cannot be cut. Its time grows with `most`, which should not be over about 50.
[[nodiscard]] std::vector<Chunk> cutIntoSolids(const Chunk& chunk, const ChunkCutter& cutter, std::size_t most,
                                               float gap, const Progress& progress, ProgressShare& share);

}  // namespace hullwalk
