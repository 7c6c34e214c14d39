#pragma once

#include <functional>
#include <optional>

#include "core/volumes/compact/compact_hull.h"
#include "core/volumes/compact/plane_rows.h"

namespace hullwalk {

/// Pieces whose hulls hold a mesh's triangles between them, and what of those each holds alone.
class Holders {
public:
    /// How far at least some points reach out of a piece, and that piece.
    using Taker = std::pair<float, std::uint32_t>;

    /// Pieces within `reach` of one another are neighbours. The mesh and its tree must outlive this.
    Holders(std::vector<ConvexPiece> pieces, const WeldedMesh& mesh, const BoxTree& triangleTree, float reach);

    [[nodiscard]] const Box& boxOf(std::uint32_t index) const { return holders_[index].box; }
    [[nodiscard]] CompactHull& hullOf(std::uint32_t index);

    /// The new piece must hold all that the old one did.
    void replace(std::uint32_t index, ConvexPiece piece);
    void remove(std::uint32_t index) { holders_[index] = {}; }

    /// Those that were not removed. It is of no more use afterwards.
    [[nodiscard]] std::vector<ConvexPiece> take();

    /// The parts of triangles that only this piece holds. Nothing if they are very many, if the piece has no
    /// neighbour, or once `accept` returns false for one.
    [[nodiscard]] std::optional<std::span<const ClipPolygon>> ownParts(
        std::uint32_t index, const std::function<bool(const ClipPolygon&)>& accept);

    /// The few neighbours that the points are nearest to, in that order, of the piece last given to `ownParts`.
    [[nodiscard]] std::span<const Taker> takersFor(std::span<const glm::vec3> points);

private:
    struct Holder {
        ConvexPiece piece;  // empty once it is removed
        Polytope hull;
        PlaneRows planes;
        Box box;
        float slack = 0;                      // m; it holds what is this near it, since no probe is thin enough to tell
        std::optional<CompactHull> growable;  // made when it is first needed
    };

    struct Neighbour {
        Box box;
        std::uint32_t holder;
    };

    [[nodiscard]] bool isHeldByLast(const ClipPolygon& polygon) const;
    [[nodiscard]] bool findBareParts(const ClipPolygon& polygon, float slack);

    const WeldedMesh& mesh_;
    const BoxTree& triangleTree_;
    float reach_;
    std::vector<Holder> holders_;
    Bvh8 holderTree_;  // of the boxes as they were at first
    FarthestFirst grown_;

    std::vector<Neighbour> neighbours_;
    const Holder* lastHolder_ = nullptr;  // the neighbour that last held a polygon whole
    std::vector<const Holder*> cutters_;
    std::vector<ClipPolygon> parts_;
    std::vector<ClipPolygon> bare_;
    std::vector<ClipPolygon> earlier_;
    std::vector<Taker> takers_;
};

}  // namespace hullwalk
