#pragma once

#include "core/volumes/compact/phantom_proof.h"

namespace hullwalk {

/// The hull of some points of a surface, which takes more of them only if it then makes no phantom.
class CompactHull {
public:
    /// The piece is proven already. It and all later points must lie in `bounds`.
    CompactHull(std::span<const glm::vec3> piece, const Box& bounds);

    /// Without any, it takes no more points.
    [[nodiscard]] bool hasArea() const { return hasArea_; }

    /// For a piece that was not proven after all.
    [[nodiscard]] bool isProvenBy(PhantomProof& proof) const;

    /// A quick test that most points fail which it cannot take. The hull stays as it is.
    [[nodiscard]] bool mayTake(glm::vec3 point, PhantomProof& proof);

    /// Takes all the points or none, and returns which. Their own hull must be proven, or lie on the surface.
    [[nodiscard]] bool add(std::span<const glm::vec3> points, PhantomProof& proof);

    /// The vertices. It must have area.
    [[nodiscard]] ConvexPiece piece() const;

private:
    [[nodiscard]] bool mayHoldUpTo(glm::vec3 point, PhantomProof& proof) const;

    bool hasArea_ = false;
    IncrementalHull hull_;
    IncrementalHull trial_;
};

}  // namespace hullwalk
