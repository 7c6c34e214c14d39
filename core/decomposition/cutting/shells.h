#pragma once

#include "core/decomposition/cutting/chunk.h"

namespace hullwalk {

/// The triangles that hang together by edges of exactly two. Boxes that touch along an edge stay apart.
[[nodiscard]] std::vector<std::vector<Triangle>> shellsOf(const WeldedMesh& mesh);

/// With a solid of its own.
[[nodiscard]] Chunk chunkOfShell(std::vector<Triangle> shell);

/// A model that was put together from a few shells may have its best cuts between them. There are none for one that has
/// more than `most`, or a main one and some crumbs, as a scan has. Nor are there if some shells enclose a solid only
/// together, since their hulls would leave it hollow. `openShare` is that of the whole mesh.
[[nodiscard]] std::vector<Chunk> shellsWorthTrying(const WeldedMesh& mesh, double openShare, std::size_t most);

}  // namespace hullwalk
