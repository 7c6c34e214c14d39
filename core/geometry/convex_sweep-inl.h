// The swept plane test: one probe against one convex body, both relative to the body's centroid.
#if defined(HULLWALK_CONVEX_SWEEP_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef HULLWALK_CONVEX_SWEEP_INL_H
#undef HULLWALK_CONVEX_SWEEP_INL_H
#else
#define HULLWALK_CONVEX_SWEEP_INL_H
#endif

#include <cstring>
#include <optional>

#include "core/base/tolerances.h"
#include "core/geometry/convex_sweep.h"
#include "core/geometry/lanes-inl.h"
#include "core/geometry/probe.h"

HWY_BEFORE_NAMESPACE();
namespace hullwalk::HWY_NAMESPACE {

HWY_INLINE Vectors normalsOf(const PlaneBlock& block, std::uint32_t lane) {
    return {load(block.x, lane), load(block.y, lane), load(block.z, lane)};
}

/// N·T + d for whichever end T of the probe's segment is farther behind each plane.
template <bool kHasAxis>
HWY_INLINE Floats heightsAbove(const PlaneBlock& block, std::uint32_t lane, const Probe& probe) {
    const Vectors normals = normalsOf(block, lane);
    const Floats heights = dot(normals, all(probe.position)) + load(block.d, lane);
    return kHasAxis ? heights + hn::Min(dot(normals, all(probe.axis)), all(0.0f)) : heights;
}

struct Interval {
    float enter;
    float exit;

    [[nodiscard]] bool empty() const { return enter > exit; }
};

/// Cyrus-Beck: the part of [0, limit] in which the probe is behind all planes, each pushed out by its radius.
template <bool kHasAxis>
HWY_INLINE Interval clipToPlanes(const ConvexView& body, const Probe& probe, glm::vec3 motion, float limit) {
    const Floats zero = all(0.0f);
    Floats enter = zero;
    Floats exit = all(limit);
    for (const PlaneBlock& block : body.blocks) {
        for (std::uint32_t lane = 0; lane < kBlockWidth; lane += kLanes) {
            const Floats gap = heightsAbove<kHasAxis>(block, lane, probe) - all(probe.radius);
            const Floats approach = hn::Neg(dot(normalsOf(block, lane), all(motion)));
            if (any(hn::And(gap > zero, gap > approach * all(limit))))
                return {1, 0};
            const Floats crossing = gap / approach;
            enter = hn::Max(enter, hn::IfThenElseZero(gap > zero, crossing));
            exit = hn::Min(exit, hn::IfThenElse(approach < zero, crossing, exit));
        }
    }
    return {highest(enter), lowest(exit)};
}

HWY_INLINE bool behindAllPlanes(const ConvexView& body, glm::vec3 point, float slack) {
    for (const PlaneBlock& block : body.blocks)
        for (std::uint32_t lane = 0; lane < kBlockWidth; lane += kLanes)
            if (any(heightsAbove<false>(block, lane, {point}) > all(slack)))
                return false;
    return true;
}

HWY_INLINE Floats clampedRatio(Floats above, Floats below) {
    return hn::Min(hn::Max(above, all(0.0f)), below) / hn::Max(below, all(std::numeric_limits<float>::min()));
}

template <bool kHasAxis>
HWY_INLINE Edge nearestEdge(const ConvexView& body, const Probe& probe) {
    using IndexTag = hn::RebindToSigned<FloatTag>;
    constexpr IndexTag kIndices;
    const auto gather = [&](hn::Vec<IndexTag> vertices) HWY_ATTR {
        const hn::Vec<IndexTag> offsets = vertices + vertices + vertices;
        const float* first = &body.vertices[0].x;
        return Vectors{hn::GatherIndex(kFloats, first, offsets), hn::GatherIndex(kFloats, first + 1, offsets),
                       hn::GatherIndex(kFloats, first + 2, offsets)};
    };

    Highest nearest;
    for (std::size_t first = 0; first < body.edges.size(); first += kLanes) {
        std::array<std::int32_t, kLanes> packed{};
        std::memcpy(packed.data(), &body.edges[first], sizeof packed);
        const hn::Vec<IndexTag> pairs = hn::LoadU(kIndices, packed.data());
        const hn::Vec<IndexTag> lowHalf = hn::Set(kIndices, 0xFFFF);
        const Vectors from = gather(hn::And(pairs, lowHalf));
        const Vectors along = minus(gather(hn::And(hn::ShiftRight<16>(pairs), lowHalf)), from);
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
        nearest.offer(hn::Neg(dot(gap, gap)));
    }
    return body.edges[nearest.index()];
}

/// Ignores the probe's radius. The nearest feature is the face of the plane that the probe is highest above, if the
/// probe's foot lies on that face; otherwise it is an edge or an edge's end.
template <bool kHasAxis>
HWY_INLINE Separation separation(const ConvexView& body, const Probe& probe, float resolution) {
    Highest heights;
    for (const PlaneBlock& block : body.blocks)
        for (std::uint32_t lane = 0; lane < kBlockWidth; lane += kLanes)
            heights.offer(heightsAbove<kHasAxis>(block, lane, probe));

    if (const float height = heights.value(); height > 0) {
        const glm::vec3 normal = body.plane(heights.index()).normal;
        const bool farEndLower = kHasAxis && glm::dot(normal, probe.axis) < 0;
        const glm::vec3 foot = (farEndLower ? probe.position + probe.axis : probe.position) - height * normal;
        if (behindAllPlanes(body, foot, kFaceSlack * resolution))
            return {height, normal, foot};
    } else if (!kHasAxis || !clipToPlanes<false>(body, {probe.position}, probe.axis, 1).empty()) {
        return {0, kUp, probe.position};
    }

    // Floats can choose the edge, but a normal from two points 0.1 mm apart needs doubles.
    const Edge edge = nearestEdge<kHasAxis>(body, probe);
    const glm::dvec3 from = body.vertices[edge.from];
    const glm::dvec3 along = glm::dvec3(body.vertices[edge.to]) - from;
    const glm::dvec3 position = probe.position;
    const NearestPoints pair = kHasAxis
                                   ? nearestPoints(position, probe.axis, from, along)
                                   : NearestPoints{position, from + nearestOnSegment(position - from, along) * along};
    const double distance = glm::length(pair.onFirst - pair.onSecond);
    return {static_cast<float>(distance), (pair.onFirst - pair.onSecond) * (1 / std::max(distance, 1e-30)),
            pair.onSecond};
}

/// The first touch within `limit` of the motion. A probe that overlaps the body is stopped only from going deeper,
/// and one whose segment starts inside it is let out.
template <bool kHasAxis>
HWY_INLINE std::optional<ConvexHit> sweepConvex(const ConvexView& body, ConvexMargins margins, Probe probe,
                                                glm::vec3 motion, float limit) {
    probe.radius = std::max(probe.radius, kLeastRadius * margins.resolution) + margins.rounding;
    const Interval window = clipToPlanes<kHasAxis>(body, probe, motion, limit);
    if (window.empty())
        return std::nullopt;

    // Pushed-out planes overshoot at edges, so the entry is only a lower bound. Distance is convex along the way,
    // so Newton's steps from there never pass the first touch. On a face, the first look is the last.
    constexpr int kMostLooks = 24;
    float fraction = window.enter;
    for (int look = 1;; ++look) {
        const Separation apart =
            separation<kHasAxis>(body, probe.at(probe.position + fraction * motion), margins.resolution);
        if (apart.distance <= margins.rounding) {
            if (fraction == 0)
                return std::nullopt;
            return ConvexHit{fraction, {0, -glm::normalize(motion), apart.point}};
        }
        const float approach = -glm::dot(apart.normal, motion);
        if (approach <= kLeastApproach)
            return std::nullopt;
        const float gap = apart.distance - probe.radius;
        if (gap <= margins.resolution || look == kMostLooks)
            return ConvexHit{fraction, apart};
        fraction += gap / approach;
        if (fraction > window.exit)
            return std::nullopt;
    }
}

}  // namespace hullwalk::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
