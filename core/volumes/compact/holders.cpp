#include "core/volumes/compact/holders.h"

#include "core/base/tolerances.h"
#include "core/volumes/common/polygon_clipping.h"

namespace hullwalk {
namespace {

constexpr std::size_t kMostParts = 512;  // of one piece
constexpr std::size_t kMostTakers = 5;

}  // namespace

Holders::Holders(std::vector<ConvexPiece> pieces, const WeldedMesh& mesh, const BoxTree& triangleTree, float reach)
    : mesh_(mesh), triangleTree_(triangleTree), reach_(reach), holders_(pieces.size()) {
    std::vector<Box> boxes;
    for (std::uint32_t index = 0; index < pieces.size(); ++index) {
        replace(index, std::move(pieces[index]));
        boxes.push_back(holders_[index].box);
    }
    holderTree_ = Bvh8(boxes);
}

void Holders::replace(std::uint32_t index, ConvexPiece piece) {
    grown_.grow(piece);
    const Box box = boundsOf(piece);
    Holder& holder = holders_[index] = {std::move(piece), makePolytope(grown_), {}, box};
    holder.planes = PlaneRows(holder.hull);
    holder.slack = holder.hull.resolution + kRelativeResolution * largest(glm::max(-box.low, box.high));
}

CompactHull& Holders::hullOf(std::uint32_t index) {
    std::optional<CompactHull>& hull = holders_[index].growable;
    return hull ? *hull : hull.emplace(holders_[index].piece, mesh_.bounds());
}

std::vector<ConvexPiece> Holders::take() {
    std::vector<ConvexPiece> kept;
    for (Holder& holder : holders_)
        if (!holder.piece.empty())
            kept.push_back(std::move(holder.piece));
    return kept;
}

bool Holders::isHeldByLast(const ClipPolygon& polygon) const {
    return lastHolder_ != nullptr && lastHolder_->planes.heightsOf(polygon.outline()).protrusion <= lastHolder_->slack;
}

/// Leaves in `bare_` what no neighbour holds of the polygon. Returns false if that is too many parts.
bool Holders::findBareParts(const ClipPolygon& polygon, float slack) {
    bare_.clear();
    cutters_.clear();
    const Box box = boundsOf(polygon.outline()).padded(slack);
    for (const Neighbour& neighbour : neighbours_) {
        if (!neighbour.box.overlaps(box))
            continue;
        const Holder& other = holders_[neighbour.holder];
        const PlaneRows::Heights heights = other.planes.heightsOf(polygon.outline());
        if (heights.protrusion <= other.slack) {
            lastHolder_ = &other;
            return true;
        }
        if (heights.separation <= other.slack)
            cutters_.push_back(&other);
    }
    bare_.push_back(polygon);
    for (const Holder* other : cutters_) {
        std::swap(bare_, earlier_);
        bare_.clear();
        for (const ClipPolygon& part : earlier_)
            subtract(part, other->hull, other->slack, bare_);
        if (parts_.size() + bare_.size() > kMostParts)
            return false;
    }
    return true;
}

std::optional<std::span<const ClipPolygon>> Holders::ownParts(std::uint32_t index,
                                                              const std::function<bool(const ClipPolygon&)>& accept) {
    const Holder& holder = holders_[index];
    neighbours_.clear();
    for (const std::uint32_t other : holderTree_.idsIn(holder.box.padded(reach_)))
        if (other != index && !holders_[other].piece.empty())
            neighbours_.push_back({holders_[other].box, other});
    if (neighbours_.empty())
        return std::nullopt;
    parts_.clear();
    lastHolder_ = nullptr;
    const float slack = 4 * holder.slack;
    for (const std::uint32_t triangle : triangleTree_.idsIn(holder.box.padded(slack))) {
        ClipPolygon within(mesh_.corners(triangle));
        const PlaneRows::Heights heights = holder.planes.heightsOf(within.outline());
        if (heights.separation > slack || isHeldByLast(within) ||
            (heights.protrusion > slack && !clipTo(within, holder.hull, slack)))
            continue;
        if (!findBareParts(within, slack) || !std::ranges::all_of(bare_, accept))
            return std::nullopt;
        parts_.insert(parts_.end(), bare_.begin(), bare_.end());
    }
    return parts_;
}

std::span<const Holders::Taker> Holders::takersFor(std::span<const glm::vec3> points) {
    takers_.clear();
    const Box around = boundsOf(points).padded(reach_);
    for (const auto& [box, other] : neighbours_)
        if (box.overlaps(around))
            takers_.emplace_back(std::max(holders_[other].planes.heightsOf(points).protrusion, 0.0f), other);
    const auto end = takers_.begin() + static_cast<std::ptrdiff_t>(std::min(takers_.size(), kMostTakers));
    std::ranges::partial_sort(takers_, end);
    return {takers_.begin(), end};
}

}  // namespace hullwalk
