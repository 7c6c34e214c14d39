// Local search for a smaller set cover. Merging takes a piece whole or not at all; here the triangles are cut to what
// one piece alone covers, and those parts are offered to its neighbours one by one.
#include "core/volumes/compact/redistribution.h"

#include <map>
#include <numeric>
#include <utility>

#include "core/base/tolerances.h"
#include "core/volumes/common/polygon_clipping.h"
#include "core/volumes/compact/compact_hull.h"
#include "core/volumes/compact/plane_rows.h"

namespace hullwalk {
namespace {

constexpr std::size_t kMostParts = 512;    // a piece with more of its own stays
constexpr std::size_t kMostTakers = 5;     // neighbours that are asked to take one part
constexpr int kMostHalvings = 2;           // of a part that none of them takes
constexpr std::size_t kMostScreened = 24;  // parts of one piece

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

using Trials = std::map<std::uint32_t, CompactHull>;  // of the neighbours that have been offered a part

class Redistribution {
public:
    Redistribution(std::vector<ConvexPiece> pieces, const WeldedMesh& mesh, const BoxTree& triangleTree,
                   PhantomProof& proof)
        : mesh_(mesh), triangleTree_(triangleTree), proof_(proof), holders_(pieces.size()) {
        std::vector<Box> boxes;
        for (std::uint32_t index = 0; index < pieces.size(); ++index) {
            set(index, std::move(pieces[index]));
            boxes.push_back(holders_[index].box);
        }
        holderTree_ = Bvh8(boxes);
    }

    [[nodiscard]] std::vector<ConvexPiece> run(ProgressShare& progress) {
        std::vector<std::uint32_t> order(holders_.size());
        std::iota(order.begin(), order.end(), 0);
        std::ranges::stable_sort(order, {}, [&](std::uint32_t index) { return holders_[index].box.halfArea(); });
        for (const std::uint32_t index : order) {
            tryToRemove(index);
            progress.step();
        }
        std::vector<ConvexPiece> kept;
        for (Holder& holder : holders_)
            if (!holder.piece.empty())
                kept.push_back(std::move(holder.piece));
        return kept;
    }

private:
    void set(std::uint32_t index, ConvexPiece piece) {
        grown_.grow(piece);
        const Box box = boundsOf(piece);
        Holder& holder = holders_[index] = {std::move(piece), makePolytope(grown_), {}, box};
        holder.planes = PlaneRows(holder.hull);
        holder.slack = holder.hull.resolution + kRelativeResolution * largest(glm::max(-box.low, box.high));
    }

    [[nodiscard]] CompactHull& growable(std::uint32_t index) {
        std::optional<CompactHull>& hull = holders_[index].growable;
        return hull ? *hull : hull.emplace(holders_[index].piece, mesh_.bounds());
    }

    [[nodiscard]] glm::vec3 inBounds(glm::vec3 point) const {
        return glm::clamp(point, mesh_.bounds().low, mesh_.bounds().high);
    }

    [[nodiscard]] bool isHeldByLast(const ClipPolygon& polygon) const {
        return lastHolder_ != nullptr &&
               lastHolder_->planes.heightsOf(polygon.outline()).protrusion <= lastHolder_->slack;
    }

    /// Leaves in `bare_` what no neighbour holds of the polygon. Returns false if that is too many parts.
    [[nodiscard]] bool findBareParts(const ClipPolygon& polygon, float slack) {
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

    /// The parts of triangles that only this piece holds. Returns false if they are too many, or one is hopeless.
    [[nodiscard]] bool findOwnParts(const Holder& holder) {
        parts_.clear();
        lastHolder_ = nullptr;
        std::size_t screened = 0;
        const float slack = 4 * holder.slack;
        for (const std::uint32_t triangle : triangleTree_.idsIn(holder.box.padded(slack))) {
            ClipPolygon within(mesh_.corners(triangle));
            const PlaneRows::Heights heights = holder.planes.heightsOf(within.outline());
            if (heights.separation > slack || isHeldByLast(within) ||
                (heights.protrusion > slack && !clipTo(within, holder.hull, slack)))
                continue;
            if (!findBareParts(within, slack))
                return false;
            for (const ClipPolygon& part : bare_)
                if (screened++ < kMostScreened && isHopeless(inBounds(part.middle())))
                    return false;
            parts_.insert(parts_.end(), bare_.begin(), bare_.end());
        }
        return true;
    }

    /// The neighbours, each with how far at least the points reach out of it; the nearest first.
    void rankTakers(std::span<const glm::vec3> points) {
        takers_.clear();
        const Box around = boundsOf(points).padded(2 * proof_.clearance());
        for (const auto& [box, other] : neighbours_)
            if (box.overlaps(around))
                takers_.emplace_back(std::max(holders_[other].planes.heightsOf(points).protrusion, 0.0f), other);
        const auto end = takers_.begin() + static_cast<std::ptrdiff_t>(std::min(takers_.size(), kMostTakers));
        std::ranges::partial_sort(takers_, end);
        takers_.erase(end, takers_.end());
    }

    /// Most pieces must stay, and one point that no neighbour can take shows that long before a part's halves do.
    [[nodiscard]] bool isHopeless(glm::vec3 point) {
        rankTakers(std::array{point});
        return std::ranges::none_of(takers_,
                                    [&](const auto& taker) { return growable(taker.second).mayTake(point, proof_); });
    }

    /// To one neighbour, or else in halves to several.
    [[nodiscard]] bool handOver(ClipPolygon part, int halvings, Trials& trials) {
        for (glm::vec3& corner : std::span(part.corners).first(part.size))
            corner = inBounds(corner);
        rankTakers(part.outline());
        for (const auto& [height, taker] : takers_)
            if (trials.try_emplace(taker, growable(taker)).first->second.add(part.outline(), proof_))
                return true;
        std::vector<ClipPolygon> other;
        return halvings > 0 && largest(boundsOf(part.outline()).size()) > proof_.clearance() && halve(part, other) &&
               handOver(part, halvings - 1, trials) && handOver(other[0], halvings - 1, trials);
    }

    void tryToRemove(std::uint32_t index) {
        neighbours_.clear();
        for (const std::uint32_t other : holderTree_.idsIn(holders_[index].box.padded(2 * proof_.clearance())))
            if (other != index && !holders_[other].piece.empty())
                neighbours_.push_back({holders_[other].box, other});
        if (neighbours_.empty() || !findOwnParts(holders_[index]))
            return;
        // The part that is farthest from any neighbour is the likeliest to find none, and the others may lie on the
        // way.
        std::vector<std::pair<float, std::size_t>> order;
        for (std::size_t part = 0; part < parts_.size(); ++part) {
            rankTakers(parts_[part].outline());
            if (takers_.empty())
                return;
            order.emplace_back(-takers_[0].first, part);
        }
        std::ranges::sort(order);

        Trials trials;
        if (!std::ranges::all_of(
                order, [&](const auto& part) { return handOver(parts_[part.second], kMostHalvings, trials); }))
            return;
        for (const auto& [taker, hull] : trials)
            if (hull.hasArea())
                set(taker, hull.piece());
        holders_[index] = {};
    }

    const WeldedMesh& mesh_;
    const BoxTree& triangleTree_;
    PhantomProof& proof_;
    std::vector<Holder> holders_;
    Bvh8 holderTree_;  // of the boxes as they were at first
    FarthestFirst grown_;

    std::vector<Neighbour> neighbours_;
    const Holder* lastHolder_ = nullptr;  // the neighbour that last held a polygon whole
    std::vector<const Holder*> cutters_;
    std::vector<ClipPolygon> parts_;
    std::vector<ClipPolygon> bare_;
    std::vector<ClipPolygon> earlier_;
    std::vector<std::pair<float, std::uint32_t>> takers_;
};

}  // namespace

std::vector<ConvexPiece> redistribute(std::vector<ConvexPiece> pieces, const WeldedMesh& mesh,
                                      const BoxTree& triangleTree, PhantomProof& proof, ProgressShare progress) {
    return Redistribution(std::move(pieces), mesh, triangleTree, proof).run(progress);
}

}  // namespace hullwalk
