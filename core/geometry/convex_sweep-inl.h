// The swept plane test: one probe against one convex polytope, both relative to the polytope's centroid.
#if defined(HULLWALK_CONVEX_SWEEP_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef HULLWALK_CONVEX_SWEEP_INL_H
#undef HULLWALK_CONVEX_SWEEP_INL_H
#else
#define HULLWALK_CONVEX_SWEEP_INL_H
#endif

#include "core/base/tolerances.h"
#include "core/geometry/convex_edges-inl.h"
#include "core/geometry/convex_sweep.h"

HWY_BEFORE_NAMESPACE();
namespace hullwalk::HWY_NAMESPACE {

HWY_INLINE Vectors normalsFrom(const ConvexView& polytope, std::uint32_t first) {
    return {load(polytope.planeRow(0) + first), load(polytope.planeRow(1) + first), load(polytope.planeRow(2) + first)};
}

/// N·T + d for whichever end T of the probe's segment is farther behind each plane; minus infinity past the last.
template <bool kHasAxis>
HWY_INLINE Floats heightsAbove(const ConvexView& polytope, std::uint32_t first, const Probe& probe) {
    const Vectors normals = normalsFrom(polytope, first);
    const Floats heights =
        dot(normals, all(probe.position)) +
        hn::IfThenElse(before(polytope.planeCount, first), load(polytope.planeRow(3) + first), all(-kInfinity));
    return kHasAxis ? heights + hn::Min(dot(normals, all(probe.axis)), all(0.0f)) : heights;
}

/// Cyrus-Beck: the part of [0, limit] in which a probe is behind all planes, each pushed out by its radius.
struct Window {
    Highest entries;
    Floats exits;
    float enter;

    [[nodiscard]] HWY_INLINE bool empty() const { return any(exits < all(enter)); }
};

template <bool kHasAxis>
HWY_INLINE Window clipToPlanes(const ConvexView& polytope, const Probe& probe, glm::vec3 motion, float limit) {
    const Floats zero = all(0.0f);
    Window window{{}, all(limit), 0};
    for (std::uint32_t first = 0; first < polytope.planeCount; first += kLanes) {
        const Floats gap = heightsAbove<kHasAxis>(polytope, first, probe) - all(probe.radius);
        const Floats approach = hn::Neg(dot(normalsFrom(polytope, first), all(motion)));
        const Floats crossing = gap / approach;
        window.entries.offer(hn::IfThenElseZero(gap > zero, hn::IfThenElse(approach > zero, crossing, all(kInfinity))));
        window.exits = hn::Min(window.exits, hn::IfThenElse(approach < zero, crossing, window.exits));
    }
    window.enter = window.entries.value();
    return window;
}

HWY_INLINE float reachOf(const Probe& probe, ConvexMargins margins) {
    return std::max(probe.radius, kLeastRadius * margins.resolution) + margins.rounding;
}

/// Of the planes that the probe stays in front of for all its motion, the one that it would stay in front of longest;
/// or kNone. Where there is one, `sweepConvex` misses.
template <bool kHasAxis>
HWY_INLINE std::uint32_t separatingPlane(const ConvexView& polytope, ConvexMargins margins, const Probe& probe,
                                         glm::vec3 motion) {
    constexpr float kMotionsAhead = 8;
    Highest laterGaps;
    for (std::uint32_t first = 0; first < polytope.planeCount; first += kLanes) {
        const Floats gap = heightsAbove<kHasAxis>(polytope, first, probe) - all(reachOf(probe, margins));
        const Floats approach = hn::Max(hn::Neg(dot(normalsFrom(polytope, first), all(motion))), all(0.0f));
        laterGaps.offer(hn::IfThenElse(gap > approach, gap - all(kMotionsAhead) * approach, all(-kInfinity)));
    }
    return laterGaps.value() > -kInfinity ? laterGaps.index() : kNone;
}

HWY_INLINE bool behindAllPlanes(const ConvexView& polytope, glm::vec3 point, float slack) {
    Floats most = all(-kInfinity);
    for (std::uint32_t first = 0; first < polytope.planeCount; first += kLanes)
        most = hn::Max(most, heightsAbove<false>(polytope, first, {point}));
    return !any(most > all(slack));
}

/// Unknown unless the probe is above this plane, and its foot lies on the plane's face. Then nothing is nearer.
template <bool kHasAxis>
HWY_INLINE Separation separationFromFace(const ConvexView& polytope, const Probe& probe, std::uint32_t face,
                                         float resolution) {
    const Plane plane = polytope.plane(face);
    const glm::vec3 lower =
        kHasAxis && glm::dot(plane.normal, probe.axis) < 0 ? probe.position + probe.axis : probe.position;
    const float height = plane.distance(lower);
    const glm::vec3 foot = lower - height * plane.normal;
    if (height > 0 && behindAllPlanes(polytope, foot, kFaceSlack * resolution))
        return Separation{height, plane.normal, foot};
    return kUnknownSeparation;
}

/// Unknown where the nearest feature is an edge or an edge's end. Otherwise it is the face of the plane that the probe
/// is highest above, or the probe reaches into the polytope.
template <bool kHasAxis>
HWY_INLINE Separation separationFromFaces(const ConvexView& polytope, const Probe& probe, float resolution) {
    Highest heights;
    for (std::uint32_t first = 0; first < polytope.planeCount; first += kLanes)
        heights.offer(heightsAbove<kHasAxis>(polytope, first, probe));
    if (heights.value() > 0)
        return separationFromFace<kHasAxis>(polytope, probe, heights.index(), resolution);
    // Rounding can leave nothing between the two sides of a flat polytope, so they are pushed out.
    if (!kHasAxis || !clipToPlanes<false>(polytope, {probe.position, resolution}, probe.axis, 1).empty())
        return Separation{0, kUp, probe.position};
    return kUnknownSeparation;
}

/// Floats can choose the edge, but a normal from two points 0.1 mm apart needs doubles.
template <bool kHasAxis>
HWY_INLINE Separation separationFromEdge(const ConvexView& polytope, const Probe& probe, Edge edge) {
    const glm::dvec3 from = polytope.vertex(edge.from);
    const glm::dvec3 along = glm::dvec3(polytope.vertex(edge.to)) - from;
    const glm::dvec3 position = probe.position;
    const NearestPoints pair = kHasAxis
                                   ? nearestPoints(position, probe.axis, from, along)
                                   : NearestPoints{position, from + nearestOnSegment(position - from, along) * along};
    const double distance = glm::length(pair.onFirst - pair.onSecond);
    return {static_cast<float>(distance), (pair.onFirst - pair.onSecond) * (1 / std::max(distance, 1e-30)),
            pair.onSecond};
}

/// Ignores the probe's radius.
template <bool kHasAxis>
HWY_INLINE Separation separation(const ConvexView& polytope, const Probe& probe, float resolution) {
    if (const Separation apart = separationFromFaces<kHasAxis>(polytope, probe, resolution); apart.distance >= 0)
        return apart;
    return separationFromEdge<kHasAxis>(polytope, probe, nearestEdge<kHasAxis>(polytope, probe));
}

/// Distance is convex along the way, so Newton's steps from the planes' entry never pass the first touch.
template <bool kHasAxis>
HWY_INLINE ConvexHit creepUp(const ConvexView& polytope, ConvexMargins margins, const Probe& probe, glm::vec3 motion,
                             float fraction, float exit) {
    constexpr int kMostLooks = 24;
    for (int look = 1;; ++look) {
        const Separation apart =
            separation<kHasAxis>(polytope, probe.at(probe.position + fraction * motion), margins.resolution);
        if (apart.distance <= margins.rounding) {
            if (fraction == 0)
                return kConvexMiss;
            return ConvexHit{fraction, {0, -glm::normalize(motion), apart.point}};
        }
        const float approach = -glm::dot(apart.normal, motion);
        if (approach <= kLeastApproach)
            return kConvexMiss;
        const float gap = apart.distance - probe.radius;
        if (gap <= margins.resolution || look == kMostLooks)
            return ConvexHit{fraction, apart};
        fraction += gap / approach;
        if (fraction > exit)
            return kConvexMiss;
    }
}

/// Whether the plane that faces the ball's way from the centroid parts them. It settles most near misses of a polytope
/// that is smaller than the ball, whose pushed-out planes stand far off.
HWY_INLINE bool passesBy(const ConvexView& polytope, const Probe& ball, glm::vec3 motion) {
    const glm::vec3 nearest = ball.position + nearestOnSegment(-ball.position, motion) * motion;
    const float least = std::min(glm::dot(nearest, ball.position), glm::dot(nearest, ball.position + motion));
    Floats most = all(0.0f);
    for (std::uint32_t first = 0; first < polytope.vertexCount; first += kLanes)
        most = hn::Max(
            most, dot(choose(before(polytope.vertexCount, first), verticesFrom(polytope, first), all(glm::vec3(0))),
                      all(nearest)));
    return !any(most >= all(least - 1.01f * ball.radius * glm::length(nearest)));
}

HWY_INLINE ConvexHit hitIfApproaching(float fraction, const Separation& apart, glm::vec3 motion) {
    if (-glm::dot(apart.normal, motion) <= kLeastApproach)
        return kConvexMiss;
    return ConvexHit{fraction, apart};
}

/// The first touch within `limit` of the motion. A probe that overlaps the polytope is stopped only from going deeper,
/// and one whose segment starts inside it is let out.
template <bool kHasAxis>
HWY_INLINE ConvexHit sweepConvex(const ConvexView& polytope, ConvexMargins margins, Probe probe, glm::vec3 motion,
                                 float limit) {
    probe.radius = reachOf(probe, margins);
    const Window window = clipToPlanes<kHasAxis>(polytope, probe, motion, limit);
    if (window.empty())
        return kConvexMiss;

    const Probe entered = probe.at(probe.position + window.enter * motion);

    // Pushed-out planes overshoot at edges, so the entry is the touch only on a real face.
    const Separation face =
        window.enter > 0 ? separationFromFace<kHasAxis>(polytope, entered, window.entries.index(), margins.resolution)
                         : separationFromFaces<kHasAxis>(polytope, entered, margins.resolution);
    if (face.distance > margins.rounding && face.distance - probe.radius <= margins.resolution)
        return hitIfApproaching(window.enter, face, motion);

    // No face can be met later, so a ball that is large enough for floats needs only the time to each edge.
    if (!kHasAxis && probe.radius > kLargeBall * margins.resolution && face.distance < 0) {
        if (passesBy(polytope, entered, (limit - window.enter) * motion))
            return kConvexMiss;
        const EdgeTouch touch = firstEdgeTouch(polytope, entered, motion);
        const float fraction = window.enter + touch.fraction;
        if (fraction > limit)
            return kConvexMiss;
        if (touch.fraction > 0)
            return hitIfApproaching(
                fraction, separationFromEdge<false>(polytope, probe.at(probe.position + fraction * motion), touch.edge),
                motion);
    }
    return creepUp<kHasAxis>(polytope, margins, probe, motion, window.enter, lowest(window.exits));
}

}  // namespace hullwalk::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
