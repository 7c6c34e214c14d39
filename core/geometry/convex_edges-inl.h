// A probe against the edges of a convex polytope, a vector of edges at a time.
#if defined(HULLWALK_CONVEX_EDGES_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef HULLWALK_CONVEX_EDGES_INL_H
#undef HULLWALK_CONVEX_EDGES_INL_H
#else
#define HULLWALK_CONVEX_EDGES_INL_H
#endif

#include "core/geometry/lanes-inl.h"
#include "core/geometry/probe.h"

HWY_BEFORE_NAMESPACE();
namespace hullwalk::HWY_NAMESPACE {

HWY_INLINE Vectors verticesFrom(const ConvexView& polytope, std::uint32_t first) {
    return {load(polytope.vertexRow(0) + first), load(polytope.vertexRow(1) + first),
            load(polytope.vertexRow(2) + first)};
}

/// Lanes past the last edge hold the first vertex, as an edge of no length.
struct EdgeLanes {
    Vectors from;
    Vectors along;
};

HWY_INLINE EdgeLanes edgesFrom(const ConvexView& polytope, std::uint32_t first) {
    using Indices = hn::Vec<hn::RebindToSigned<FloatTag>>;
    constexpr hn::RebindToSigned<FloatTag> kIndices;
    const bool narrow = polytope.hasNarrowEdges();
    const Indices stored =
        narrow ? hn::PromoteTo(kIndices, hn::LoadU(hn::Rebind<std::uint16_t, FloatTag>(),
                                                   reinterpret_cast<const std::uint16_t*>(polytope.edgeRow()) + first))
               : hn::BitCast(kIndices, load(polytope.edgeRow() + first));
    const Indices pairs = hn::IfThenElseZero(hn::RebindMask(kIndices, before(polytope.edgeCount, first)), stored);
    const Indices lowHalf = hn::Set(kIndices, narrow ? 0xFF : 0xFFFF);
    const auto vertices = [&](Indices wanted) HWY_ATTR {
        if (polytope.vertexCount > 4 * kLanes)
            return Vectors{hn::GatherIndex(kFloats, polytope.vertexRow(0), wanted),
                           hn::GatherIndex(kFloats, polytope.vertexRow(1), wanted),
                           hn::GatherIndex(kFloats, polytope.vertexRow(2), wanted)};
        // Shuffles are several times as quick as a gather.
        const auto lanes = hn::IndicesFromVec(kFloats, hn::And(wanted, hn::Set(kIndices, kLanes - 1)));
        const auto among = [&](std::uint32_t start) HWY_ATTR {
            const Vectors some = verticesFrom(polytope, start);
            return Vectors{hn::TableLookupLanes(some.x, lanes), hn::TableLookupLanes(some.y, lanes),
                           hn::TableLookupLanes(some.z, lanes)};
        };
        Vectors found = among(0);
        for (std::uint32_t start = kLanes; start < polytope.vertexCount; start += kLanes)
            found = choose(hn::RebindMask(kFloats, wanted < hn::Set(kIndices, static_cast<std::int32_t>(start))), found,
                           among(start));
        return found;
    };
    const Vectors from = vertices(hn::And(pairs, lowHalf));
    return {from, minus(vertices(hn::And(hn::ShiftRightSame(pairs, narrow ? 8 : 16), lowHalf)), from)};
}

HWY_INLINE Floats notZero(Floats square) {
    return hn::Max(square, all(1e-24f));
}

HWY_INLINE Floats clampedRatio(Floats above, Floats below) {
    return hn::Min(hn::Max(above, all(0.0f)), below) / notZero(below);
}

template <bool kHasAxis>
HWY_INLINE Edge nearestEdge(const ConvexView& polytope, const Probe& probe) {
    Highest nearest;
    for (std::uint32_t first = 0; first < polytope.edgeCount; first += kLanes) {
        const auto [from, along] = edgesFrom(polytope, first);
        const Vectors toProbe = minus(all(probe.position), from);
        Vectors gap{};
        if constexpr (kHasAxis) {
            const Vectors axis = all(probe.axis);
            const Vectors common = cross(axis, along);
            const Floats onAxis = clampedRatio(dot(cross(along, toProbe), common), dot(common, common));
            const Floats onEdge = clampedRatio(dot(plus(toProbe, times(axis, onAxis)), along), dot(along, along));
            const Vectors toEdge = minus(times(along, onEdge), toProbe);
            gap = minus(toEdge, times(axis, clampedRatio(dot(toEdge, axis), dot(axis, axis))));
        } else {
            gap = minus(toProbe, times(along, clampedRatio(dot(toProbe, along), dot(along, along))));
        }
        nearest.offer(hn::IfThenElse(before(polytope.edgeCount, first), hn::Neg(dot(gap, gap)), all(-kInfinity)));
    }
    return polytope.edge(nearest.index());
}

/// When a point that starts at `offset` from a centre first comes within `radius` of it: 0 if it starts there, and
/// infinity if never. Going by the closest approach keeps the digits that the usual discriminant would cancel.
HWY_INLINE Floats timeToReach(const Vectors& offset, const Vectors& motion, Floats radius) {
    const Floats inverse = all(1.0f) / notZero(dot(motion, motion));
    const Floats closest = hn::Neg(dot(offset, motion)) * inverse;
    const Vectors miss = plus(offset, times(motion, closest));
    const Floats spare = radius * radius - dot(miss, miss);
    const Floats time = hn::Max(closest - hn::Sqrt(hn::Abs(spare) * inverse), all(0.0f));
    return hn::IfThenZeroElse(dot(offset, offset) <= radius * radius,
                              hn::IfThenElse(hn::And(spare >= all(0.0f), closest > all(0.0f)), time, all(kInfinity)));
}

struct EdgeTouch {
    float fraction;  // of the motion: 0 if the ball touches already, and infinity if never
    Edge edge;       // a vertex counts as an edge of no length
};

HWY_INLINE EdgeTouch firstEdgeTouch(const ConvexView& polytope, const Probe& ball, glm::vec3 motion) {
    Highest ofVertices;  // minus the times
    Highest ofEdges;
    for (std::uint32_t first = 0; first < polytope.vertexCount; first += kLanes) {
        const Mask real = before(polytope.vertexCount, first);
        const Vectors offset =
            minus(all(ball.position), choose(real, verticesFrom(polytope, first), all(glm::vec3(0))));
        ofVertices.offer(
            hn::Neg(hn::IfThenElse(real, timeToReach(offset, all(motion), all(ball.radius)), all(kInfinity))));
    }
    for (std::uint32_t first = 0; first < polytope.edgeCount; first += kLanes) {
        const auto [from, along] = edgesFrom(polytope, first);
        const Vectors offset = minus(all(ball.position), from);
        const Floats inverse = all(1.0f) / notZero(dot(along, along));
        const Floats share = dot(offset, along) * inverse;
        const Floats pace = dot(all(motion), along) * inverse;
        const Floats toLine =
            timeToReach(minus(offset, times(along, share)), minus(all(motion), times(along, pace)), all(ball.radius));
        const Floats reached = share + pace * hn::Min(toLine, all(2.0f));
        const Mask within =
            hn::And(hn::And(reached >= all(0.0f), reached <= all(1.0f)), before(polytope.edgeCount, first));
        ofEdges.offer(hn::Neg(hn::IfThenElse(within, toLine, all(kInfinity))));
    }
    if (ofEdges.value() >= ofVertices.value())
        return {-ofEdges.value(), polytope.edge(ofEdges.index())};
    const auto vertex = static_cast<std::uint16_t>(ofVertices.index());
    return {-ofVertices.value(), {vertex, vertex}};
}

}  // namespace hullwalk::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
