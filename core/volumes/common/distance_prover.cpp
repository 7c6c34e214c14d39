// A conservative bound on the one-sided Hausdorff distance from a polygon to a mesh, by clipping the polygon.
#include "core/volumes/common/distance_prover.h"

#include <utility>

// Highway includes this file again for each instruction set, and picks the best one when the program runs.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/volumes/common/distance_prover.cpp"
#include <hwy/foreach_target.h>

#include "core/spatial/box_block-inl.h"

HWY_BEFORE_NAMESPACE();
namespace hullwalk::HWY_NAMESPACE {

using Corners = DistanceProver::Corners;
using Offset = DistanceProver::Offset;

constexpr int kMostPieces = 256;  // of a polygon; one that needs more is given up, which costs a volume, not a promise
constexpr int kMostPiecesFromAfar = 8192;
constexpr float kNearEnough = 0.15f;  // of the reach; to search for a nearer triangle costs more than it saves
constexpr float kOverEnough =
    0.8f;  // of the way from there to the reach; the same, for a triangle that a point is over

struct Distances {
    Floats squared;
    std::array<Floats, 3> beyond;  // each side, in the triangle's plane
};

/// TriangleFrame's tests, with `row` giving its floats: for a vector of frames, or of points.
template <class Row>
HWY_INLINE Distances distancesTo(Row row, const Vectors& points) {
    const auto rows = [&](std::size_t first) HWY_ATTR { return Vectors{row(first), row(first + 1), row(first + 2)}; };
    const Floats zero = all(0.0f);
    const auto toSide = [&](Floats along, Floats across, Floats length) HWY_ATTR {
        const Floats past = along - hn::Min(hn::Max(along, zero), length);
        return past * past + across * across;
    };
    const Vectors offset = minus(points, rows(0));
    const Floats x = dot(offset, rows(3));
    const Floats y = dot(offset, rows(6));
    const Floats z = dot(offset, rows(9));
    const Floats pastBase = x - row(12);
    const Floats beyondLeft = y * row(15) - x * row(16);
    const Floats beyondRight = pastBase * row(18) - y * row(17);
    const Floats beyond = hn::Max(hn::Max(hn::Neg(hn::Min(x, y)), pastBase), hn::Max(beyondLeft, beyondRight));
    const Floats toSides =
        hn::Min(toSide(x, y, row(12)), hn::Min(toSide(x * row(15) + y * row(16), beyondLeft, row(13)),
                                               toSide(pastBase * row(17) + y * row(18), beyondRight, row(14))));
    return {z * z + hn::IfThenElseZero(beyond > zero, toSides), {hn::Neg(y), beyondRight, beyondLeft}};
}

/// The spot of the nearest triangle within `reach`, or of the first that is near `enough`; or kNone.
HWY_NOINLINE std::uint32_t findNear(const SurfaceIndex& surface, glm::vec3 point, float reach, float enough,
                                    std::uint32_t likely) {
    std::uint32_t best = kNone;
    float bestSquared = reach * reach;
    bool isOver = false;
    const auto isSettledBy = [&](std::uint32_t node) HWY_ATTR __attribute__((always_inline)) {
        const SurfaceIndex::FrameBlock& block = surface.frames(node);
        for (std::uint32_t lane = 0; lane < kBlockWidth; lane += kLanes) {
            const auto [squared, beyond] =
                distancesTo([&](std::size_t row) HWY_ATTR { return load(block.rows[row], lane); }, all(point));
            if (any(squared < all(bestSquared))) {
                const Floats least = hn::MinOfLanes(kFloats, squared);
                const std::uint32_t slot = firstSlot(bitsOf(squared == least));
                bestSquared = hn::GetLane(least);
                best = node * kBlockWidth + lane + slot;
                isOver = (bitsOf(hn::Max(beyond[0], hn::Max(beyond[1], beyond[2])) <= all(0.0f)) >> slot & 1U) != 0;
            }
        }
        const float settling = isOver ? glm::mix(enough, reach, kOverEnough) : enough;
        return best != kNone && bestSquared <= settling * settling;
    };
    if (isSettledBy(likely / kBlockWidth))
        return best;

    // Outwards from the likely triangle: each of its ancestors, without the child that has been searched.
    std::array<std::uint32_t, BoxTree::kMostPending> pending;  // filled before it is read
    for (std::uint32_t top = likely / kBlockWidth, searched = kNone; top != kNone;
         searched = std::exchange(top, surface.frames(top).parent)) {
        pending[0] = top;
        for (std::size_t waiting = 1; waiting > 0;) {
            const std::uint32_t node = pending[--waiting];
            const std::uint32_t slots = slotsWithin(surface.nodes()[node], {point, point}, std::sqrt(bestSquared));
            const std::uint32_t triangles = surface.frames(node).slots;
            for (std::uint32_t deeper = slots & ~triangles; deeper != 0; deeper &= deeper - 1) {
                pending[waiting] = surface.nodes()[node].ids[firstSlot(deeper)] & ~BoxTree::kNodeBit;
                waiting += pending[waiting] != searched ? 1 : 0;
            }
            if ((slots & triangles) != 0 && node != likely / kBlockWidth && isSettledBy(node))
                return best;
        }
    }
    return best;
}

HWY_INLINE glm::vec3 cornerOf(const Corners& piece, std::uint32_t corner) {
    return {piece.rows[0][corner], piece.rows[1][corner], piece.rows[2][corner]};
}

HWY_INLINE void addCorner(Corners& piece, glm::vec3 corner) {
    piece.rows[0][piece.size] = corner.x;
    piece.rows[1][piece.size] = corner.y;
    piece.rows[2][piece.size++] = corner.z;
}

struct Measured {
    std::uint32_t far = 0;  // a bit for each corner that is out of reach
    alignas(32) std::array<FloatBlock, 3> beyond;
};

HWY_INLINE void measure(const Corners& piece, const SurfaceIndex& surface, std::uint32_t spot, float reach,
                        Measured& out) {
    const SurfaceIndex::FrameBlock& block = surface.frames(spot / kBlockWidth);
    out.far = 0;
    for (std::uint32_t lane = 0; lane < kBlockWidth; lane += kLanes) {
        const Distances found =
            distancesTo([&](std::size_t row) HWY_ATTR { return all(block.rows[row][spot % kBlockWidth]); },
                        {load(piece.rows[0], lane), load(piece.rows[1], lane), load(piece.rows[2], lane)});
        out.far |= bitsOf(found.squared > all(reach * reach)) << lane;
        for (std::size_t side = 0; side < 3; ++side)
            hn::Store(found.beyond[side], kFloats, out.beyond[side].data() + lane);
    }
    out.far &= (1U << piece.size) - 1;
}

/// As Piece::cut, at the height `level`. The corners above it must be neighbours, as they are but for rounding.
HWY_INLINE bool cut(Corners& piece, const FloatBlock& heights, float level, std::vector<Corners>& others) {
    const std::uint32_t size = piece.size;
    const std::uint32_t every = (1U << size) - 1;
    std::uint32_t above = 0;
    for (std::uint32_t lane = 0; lane < kBlockWidth; lane += kLanes)
        above |= bitsOf(load(heights, lane) > all(level)) << lane;
    above &= every;
    const std::uint32_t afterAbove = (above << 1U | above >> (size - 1)) & every;
    const auto rising = static_cast<std::uint32_t>(std::popcount(above));
    if (!std::has_single_bit(above & ~afterAbove) || std::max(rising, size - rising) + 2 > kBlockWidth)
        return false;

    const Corners whole = piece;
    const auto crossingBefore = [&](std::uint32_t to) {
        const std::uint32_t from = (to == 0 ? size : to) - 1;
        return cornerOf(whole, from) +
               (heights[from] - level) / (heights[from] - heights[to]) * (cornerOf(whole, to) - cornerOf(whole, from));
    };
    const auto fill = [&](Corners& part, std::uint32_t first, std::uint32_t corners, glm::vec3 start, glm::vec3 end) {
        part.size = 0;
        addCorner(part, end);
        addCorner(part, start);
        for (std::uint32_t corner = first; part.size < kBlockWidth; corner = corner + 1 == size ? 0 : corner + 1)
            addCorner(part, cornerOf(whole, corner));
        part.size = corners + 2;
    };
    const std::uint32_t firstAbove = firstSlot(above & ~afterAbove);
    const std::uint32_t firstBelow = firstSlot(afterAbove & ~above);
    const glm::vec3 up = crossingBefore(firstAbove);
    const glm::vec3 down = crossingBefore(firstBelow);
    fill(others.emplace_back(), firstAbove, rising, up, down);
    fill(piece, firstBelow, size - rising, down, up);
    return true;
}

/// Cuts off what lies beyond the triangle's sides. Returns a corner that is still out of reach, or kNone.
HWY_INLINE std::uint32_t trim(Corners& piece, const SurfaceIndex& surface, std::uint32_t spot, float reach, float rim,
                              std::vector<Corners>& others) {
    Measured measured;
    for (int cuts = 0;; ++cuts) {
        measure(piece, surface, spot, reach, measured);
        if (measured.far == 0)
            return kNone;
        const std::uint32_t far = firstSlot(measured.far);
        const glm::vec3 beyond(measured.beyond[0][far], measured.beyond[1][far], measured.beyond[2][far]);
        if (cuts == 3 || largest(beyond) <= rim + kBeyondSide * reach ||
            !cut(piece, measured.beyond[static_cast<std::size_t>(largestAxis(beyond))], rim, others))
            return far;
    }
}

HWY_INLINE Box boundsOf(const Corners& piece) {
    Box box;
    for (std::uint32_t corner = 0; corner < piece.size; ++corner)
        box.grow(cornerOf(piece, corner));
    return box;
}

/// Across its longest extent; or, where that could leave too many corners, along a diagonal.
HWY_NOINLINE bool halve(Corners piece, std::vector<Corners>& halves) {
    const Box box = boundsOf(piece);
    const int axis = largestAxis(box.size());
    alignas(32) const FloatBlock heights = piece.rows[static_cast<std::size_t>(axis)];
    if (!cut(piece, heights, box.centre()[axis], halves)) {
        if (piece.size < 4)
            return false;
        Corners& rest = halves.emplace_back();
        for (std::uint32_t corner = piece.size / 2; corner <= piece.size; ++corner)
            addCorner(rest, cornerOf(piece, corner % piece.size));
        piece.size = piece.size / 2 + 1;
    }
    halves.push_back(piece);
    return true;
}

HWY_INLINE glm::vec3 middleOf(const Corners& piece) {
    glm::vec3 sum(0);
    for (std::uint32_t corner = 1; corner < piece.size; ++corner)
        sum += cornerOf(piece, corner) - cornerOf(piece, 0);
    return cornerOf(piece, 0) + sum / static_cast<float>(piece.size);
}

/// A bit for each that is out of the triangle's reach.
HWY_INLINE std::uint32_t farCorners(const Corners& piece, const SurfaceIndex& surface, std::uint32_t spot,
                                    float reach) {
    Measured measured;
    measure(piece, surface, spot, reach, measured);
    return measured.far;
}

bool proveNear(const SurfaceIndex& surface, float reach, std::uint32_t& likely, std::vector<Corners>& pending) {
    for (int pieces = 0; !pending.empty(); ++pieces) {
        Corners piece = pending.back();
        pending.pop_back();
        if (pieces == 0 && farCorners(piece, surface, likely, reach) == 0)
            continue;
        const std::uint32_t spot = findNear(surface, middleOf(piece), reach, kNearEnough * reach, likely);
        if (spot == kNone || pieces > kMostPieces)
            return false;
        likely = spot;
        const std::uint32_t far = trim(piece, surface, spot, reach, kBeyondSide * reach, pending);
        if (far != kNone &&
            (findNear(surface, cornerOf(piece, far), reach, reach, spot) == kNone || !halve(piece, pending)))
            return false;
    }
    return true;
}

/// Whether the point is as near as `enough` to the triangle, and over it, and that is wider than `rim`.
HWY_INLINE bool isSquareOver(glm::vec3 point, const SurfaceIndex& surface, std::uint32_t spot, float enough,
                             float rim) {
    Corners one{};
    addCorner(one, point);
    Measured measured;
    measure(one, surface, spot, enough, measured);
    const glm::vec3 beyond(measured.beyond[0][0], measured.beyond[1][0], measured.beyond[2][0]);
    return measured.far == 0 && beyond.x + beyond.y + beyond.z < -rim && largest(beyond) < 0.5f * rim;
}

HWY_INLINE bool isExcused(const Box& box, const Offset& offset) {
    return !offset.within->meets(box.padded(offset.margin));
}

/// Where nothing is excused. Halving would take long to come near such a corner.
HWY_INLINE bool failsAtACorner(const Corners& piece, const SurfaceIndex& surface, const Offset& offset,
                               std::uint32_t likely) {
    if (offset.within != nullptr)
        return false;
    for (std::uint32_t far = farCorners(piece, surface, likely, offset.reach); far != 0; far &= far - 1)
        if (findNear(surface, cornerOf(piece, firstSlot(far)), offset.reach, offset.reach, likely) == kNone)
            return true;
    return false;
}

/// From a distance, a triangle serves well beyond its sides. So pieces are halved, and cut along sides only where they
/// lie square over a large triangle.
bool proveNearFromAfar(const SurfaceIndex& surface, const Offset& offset, std::uint32_t& likely, glm::vec3& miss,
                       std::vector<Corners>& pending) {
    const float slack = offset.reach - offset.distance;
    const float enough = offset.distance + kNearEnough * slack;
    const float rim = 0.6f * std::sqrt(offset.reach * offset.reach - enough * enough);
    for (int pieces = 0; !pending.empty(); ++pieces) {
        Corners piece = pending.back();
        pending.pop_back();
        if (farCorners(piece, surface, likely, offset.reach) == 0)
            continue;
        const Box box = boundsOf(piece);
        const glm::vec3 middle = middleOf(piece);
        const bool isMiddleExcused =
            offset.within != nullptr && !offset.within->contains(middle) && isExcused({middle, middle}, offset);
        if (isMiddleExcused && isExcused(box, offset))
            continue;
        // A large piece is halved anyway, so any triangle in reach will do. If its middle needs no proof, there is
        // most likely none.
        const bool isLarge = largest(box.size()) >= offset.reach;
        const float settling = isLarge ? offset.reach : enough;
        const std::uint32_t spot =
            isLarge && isMiddleExcused ? kNone : findNear(surface, middle, offset.reach, settling, likely);
        if (spot != kNone) {
            likely = spot;
            if (isSquareOver(middle, surface, spot, enough, rim)
                    ? trim(piece, surface, spot, offset.reach, rim, pending) == kNone
                    : farCorners(piece, surface, likely, offset.reach) == 0)
                continue;
            if (pieces == 0 && failsAtACorner(piece, surface, offset, likely))
                return false;
        } else if (!isMiddleExcused) {
            miss = middle;
            return false;
        }
        if (pieces > kMostPiecesFromAfar || largest(box.size()) < 0.1f * slack || !halve(piece, pending))
            return false;
    }
    return true;
}

}  // namespace hullwalk::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace hullwalk {

HWY_EXPORT(findNear);
HWY_EXPORT(proveNear);
HWY_EXPORT(proveNearFromAfar);

bool DistanceProver::holds(glm::vec3 point, float reach, std::uint32_t likelyTriangle) const {
    return HWY_DYNAMIC_DISPATCH(findNear)(surface_, point, reach, reach, surface_.spotOf(likelyTriangle)) != kNone;
}

bool DistanceProver::holds(const ClipPolygon& piece, float reach, std::uint32_t likelyTriangle) {
    lastSpot_ = surface_.spotOf(likelyTriangle);
    return holds(piece, reach);
}

bool DistanceProver::holds(glm::vec3 point, float reach) {
    const std::uint32_t spot = HWY_DYNAMIC_DISPATCH(findNear)(surface_, point, reach, reach, lastSpot_);
    lastSpot_ = spot != kNone ? spot : lastSpot_;
    return spot != kNone;
}

bool DistanceProver::holds(const ClipPolygon& piece, float reach) {
    begin(piece);
    return HWY_DYNAMIC_DISPATCH(proveNear)(surface_, reach, lastSpot_, pending_);
}

bool DistanceProver::holds(const ClipPolygon& piece, const Offset& offset) {
    begin(piece);
    return HWY_DYNAMIC_DISPATCH(proveNearFromAfar)(surface_, offset, lastSpot_, lastMiss_, pending_);
}

void DistanceProver::begin(const ClipPolygon& piece) {
    // A piece with too many corners goes as a fan.
    pending_.clear();
    for (std::size_t first = 1; first + 1 < piece.size; first += kBlockWidth - 2) {
        Corners& part = pending_.emplace_back();
        part.size = static_cast<std::uint32_t>(std::min<std::size_t>(kBlockWidth, piece.size - first + 1));
        for (std::size_t corner = 0; corner < part.size; ++corner)
            for (int axis = 0; axis < 3; ++axis)
                part.rows[static_cast<std::size_t>(axis)][corner] =
                    piece.corners[corner == 0 ? 0 : first + corner - 1][axis];
    }
}

}  // namespace hullwalk
#endif
