#pragma once

#include "core/base/progress_share.h"
#include "core/volumes/compact/phantom_proof.h"

namespace hullwalk {

/// Removes pieces whose share of the surface its neighbours can take over between them. The hulls of those that
/// stay still hold all of the triangles, though a triangle may then lie partly in one and partly in another. Each
/// piece is a step of the progress.
[[nodiscard]] std::vector<ConvexPiece> redistribute(std::vector<ConvexPiece> pieces, const WeldedMesh& mesh,
                                                    const BoxTree& triangleTree, PhantomProof& proof,
                                                    ProgressShare progress);

}  // namespace hullwalk
