// Local search for a smaller set cover. Merging takes a piece whole or not at all; here the triangles are cut to what
// one piece alone covers, and those parts are offered to its neighbours one by one.
#include "core/volumes/compact/redistribution.h"

#include <map>
#include <numeric>

#include "core/volumes/common/polygon_clipping.h"
#include "core/volumes/compact/holders.h"

namespace hullwalk {
namespace {

constexpr int kMostHalvings = 2;           // of a part that no neighbour takes; more take long, and save few volumes
constexpr std::size_t kMostScreened = 24;  // parts of one piece
constexpr std::size_t kManyPieces = 1000;

using Trials = std::map<std::uint32_t, CompactHull>;  // of the neighbours that have been offered a part

class Redistribution {
public:
    Redistribution(Holders& holders, const Box& bounds, PhantomProof& proof)
        : holders_(holders), bounds_(bounds), proof_(proof) {}

    void tryToRemove(std::uint32_t index) {
        std::size_t screened = 0;
        const std::optional<std::span<const ClipPolygon>> parts = holders_.ownParts(
            index, [&](const ClipPolygon& part) { return screened++ >= kMostScreened || !isHopeless(part.middle()); });
        if (!parts)
            return;
        // The part that is farthest from any neighbour is the likeliest to find none, and the others may lie on the
        // way.
        std::vector<std::pair<float, const ClipPolygon*>> order;
        for (const ClipPolygon& part : *parts) {
            const std::span<const Holders::Taker> takers = holders_.takersFor(part.outline());
            if (takers.empty())
                return;
            order.emplace_back(-takers[0].first, &part);
        }
        std::ranges::sort(order);

        Trials trials;
        if (!std::ranges::all_of(order,
                                 [&](const auto& part) { return handOver(*part.second, kMostHalvings, trials); }))
            return;
        for (const auto& [taker, hull] : trials)
            if (hull.hasArea())
                holders_.replace(taker, hull.piece());
        holders_.remove(index);
    }

private:
    /// Most pieces must stay, and one point that no neighbour can take shows that long before a part's halves do.
    [[nodiscard]] bool isHopeless(glm::vec3 point) {
        point = glm::clamp(point, bounds_.low, bounds_.high);
        return std::ranges::none_of(holders_.takersFor(std::array{point}), [&](const Holders::Taker& taker) {
            return holders_.hullOf(taker.second).mayTake(point, proof_);
        });
    }

    /// To one neighbour, or else in halves to several.
    [[nodiscard]] bool handOver(ClipPolygon part, int halvings, Trials& trials) {
        for (glm::vec3& corner : std::span(part.corners).first(part.size))
            corner = glm::clamp(corner, bounds_.low, bounds_.high);
        for (const auto& [height, taker] : holders_.takersFor(part.outline()))
            if (trials.try_emplace(taker, holders_.hullOf(taker)).first->second.add(part.outline(), proof_))
                return true;
        std::vector<ClipPolygon> other;
        return halvings > 0 && largest(boundsOf(part.outline()).size()) > proof_.clearance() && halve(part, other) &&
               handOver(part, halvings - 1, trials) && handOver(other[0], halvings - 1, trials);
    }

    Holders& holders_;
    Box bounds_;
    PhantomProof& proof_;
};

}  // namespace

std::vector<ConvexPiece> redistribute(std::vector<ConvexPiece> pieces, const WeldedMesh& mesh,
                                      const BoxTree& triangleTree, PhantomProof& proof, ProgressShare progress) {
    std::vector<std::uint32_t> order(pieces.size());
    std::iota(order.begin(), order.end(), 0);
    // Of many pieces, those with the most vertices take a third of the time, and can seldom go.
    if (pieces.size() > kManyPieces) {
        std::ranges::stable_sort(order, {}, [&](std::uint32_t index) { return pieces[index].size(); });
        order.resize(order.size() - order.size() / 6);
    }
    Holders holders(std::move(pieces), mesh, triangleTree, 2 * proof.clearance());
    std::ranges::stable_sort(order, {}, [&](std::uint32_t index) { return holders.boxOf(index).halfArea(); });
    Redistribution redistribution(holders, mesh.bounds(), proof);
    for (const std::uint32_t index : order) {
        redistribution.tryToRemove(index);
        progress.step();
    }
    progress.finish();
    return holders.take();
}

}  // namespace hullwalk
