#pragma once

#include <array>
#include <vector>

#include "core/geometry/incremental_hull.h"
#include "core/spatial/octree.h"
#include "core/volumes/piece.h"
#include "core/volumes/welded_mesh.h"

namespace hullwalk {

class ThinSolid;

/// A mesh's triangles, ready for distance queries from any thread.
class SurfaceIndex {
public:
    explicit SurfaceIndex(const WeldedMesh& mesh);

    [[nodiscard]] const TriangleFrame& frame(std::uint32_t triangle) const { return frames_[triangle]; }

    /// The nearest triangle within `reach`, or kNone.
    [[nodiscard]] std::uint32_t nearest(glm::vec3 point, float reach) const;

private:
    std::vector<TriangleFrame> frames_;
    Octree tree_;
};

/// Proves that every point of a hull's face lies near a mesh's surface. It may fail to prove what is true, but
/// never proves what is not.
///
/// Distance to one triangle is convex, so a piece of the face is proven once all its corners are near the same
/// triangle. A piece that is not is cut along that triangle's sides, and what lies beyond them is proven in turn.
class TightnessProof {
public:
    TightnessProof(const SurfaceIndex& surface, float tolerance) : surface_(surface), tolerance_(tolerance) {}

    /// From now on, what lies inside this solid needs no proof. Null ends that.
    void allowInside(const ThinSolid* solid) { solid_ = solid; }

    /// Whether the face's middle is near the surface: a quick test that most loose faces fail.
    [[nodiscard]] bool mayHold(const Triangle& face, std::uint32_t likelyTriangle) const;

    /// The face's corners go anticlockwise from outside, which tells a floor from a ceiling.
    [[nodiscard]] bool holds(const Triangle& face, std::uint32_t likelyTriangle);

private:
    [[nodiscard]] bool isNear(const Piece& whole, float reach, std::uint32_t likelyTriangle);
    [[nodiscard]] float reachFor(const Triangle& face) const;
    [[nodiscard]] static std::size_t farCorner(const Piece& piece, const TriangleFrame& triangle, float reach);
    [[nodiscard]] bool trimTo(Piece& piece, const TriangleFrame& triangle, float reach);
    [[nodiscard]] bool halve(Piece& piece);

    const SurfaceIndex& surface_;
    float tolerance_;
    const ThinSolid* solid_ = nullptr;
    std::vector<Piece> pending_;
    std::vector<Piece> cells_;
};

/// Whether a ball of this radius might fit in the hull. False only where it certainly does not.
[[nodiscard]] bool mayHoldBall(std::span<const Triangle> hullFaces, float radius);

}  // namespace hullwalk
