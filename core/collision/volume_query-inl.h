// One probe against the world's volumes, one at a time: into the volume's frame, the plane test, and back.
#if defined(HULLWALK_VOLUME_QUERY_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef HULLWALK_VOLUME_QUERY_INL_H
#undef HULLWALK_VOLUME_QUERY_INL_H
#else
#define HULLWALK_VOLUME_QUERY_INL_H
#endif

#include "core/base/stopwatch.h"
#include "core/collision/sweeper.h"
#include "core/geometry/convex_sweep-inl.h"

HWY_BEFORE_NAMESPACE();
namespace hullwalk::HWY_NAMESPACE {

/// A stored volume as one object has placed it.
class VolumeFrame {
public:
    HWY_INLINE VolumeFrame(const VolumeSet& set, VolumeId id)
        : id_(id),
          stored_(set.store[set.placed[id].stored]),
          view_(set.store.view(set.placed[id].stored)),
          placement_(set.placements[set.placed[id].object]) {}

    [[nodiscard]] HWY_INLINE const StoredVolume& stored() const { return stored_; }
    [[nodiscard]] HWY_INLINE const ConvexView& view() const { return view_; }

    [[nodiscard]] HWY_INLINE glm::vec3 inward(glm::vec3 direction) const {
        return placement_.identity ? direction : direction * placement_.rotation;
    }

    [[nodiscard]] HWY_INLINE Probe inward(const Probe& probe) const {
        return {inward(probe.position - centroid()), probe.radius, inward(probe.axis)};
    }

    [[nodiscard]] HWY_INLINE Contact outward(const Separation& apart, float radius) const {
        const glm::vec3 normal = outward(apart.normal);
        return {normal, centroid() + outward(apart.point) + stored_.rounding * normal,
                std::max(apart.distance - stored_.rounding, 0.0f) - radius, id_};
    }

    /// Pushed out by the least radius of a probe, and by what rounding may take.
    [[nodiscard]] HWY_INLINE Plane outward(const Plane& plane) const {
        const glm::vec3 normal = outward(plane.normal);
        const glm::vec3 middle = centroid();
        const float margin = stored_.rounding + (kLeastRadius + 2) * stored_.resolution +
                             4 * kRelativeResolution * largest(glm::abs(middle));
        return {normal, plane.d - glm::dot(normal, middle) - margin};
    }

private:
    [[nodiscard]] HWY_INLINE glm::vec3 centroid() const {
        return placement_.identity ? stored_.centroid : placement_.toScene(stored_.centroid);
    }

    [[nodiscard]] HWY_INLINE glm::vec3 outward(glm::vec3 direction) const {
        return placement_.identity ? direction : placement_.rotation * direction;
    }

    VolumeId id_;
    StoredVolume stored_;
    ConvexView view_;
    const Placement& placement_;
};

/// Keeps the earliest hit among the volumes that it is given.
class EarliestHit {
public:
    HWY_INLINE EarliestHit(const QueryContext& context, const Probe& probe, glm::vec3 motion)
        : context_(context),
          probe_(probe),
          motion_(motion),
          resolution_(kRelativeResolution * largest(glm::abs(motion))) {}

    /// m; room for the rounding of a long sweep.
    [[nodiscard]] HWY_INLINE float padding() const { return (kLeastRadius + 1) * resolution_; }

    /// The probe's box at the start.
    [[nodiscard]] HWY_INLINE Box start() const { return probe_.bounds().padded(padding()); }

    /// Nothing that begins later than this share of the motion can be the earliest.
    [[nodiscard]] HWY_INLINE float limit() const { return limit_; }

    /// kNone while there is no hit.
    [[nodiscard]] HWY_INLINE VolumeId volume() const { return volume_; }

    [[nodiscard]] HWY_INLINE std::optional<SweepHit> hit() const {
        if (volume_ == kNone)
            return std::nullopt;
        return SweepHit{VolumeFrame(context_.world->volumes(), volume_).outward(separation_, probe_.radius), limit_};
    }

    HWY_INLINE void countNodes(std::uint32_t nodes) const {
        if (context_.log != nullptr)
            context_.log->nodes += nodes;
    }

    /// For a node or a volume that is likely to be tested soon.
    HWY_INLINE void prefetch(const BoxBlock* nodes, std::uint32_t id) const {
        const bool isNode = (id & BoxTree::kNodeBit) != 0;
        const VolumeSet& set = context_.world->volumes();
        const float* words = set.store.words().data() + set.placed[isNode ? 0 : id].stored;
        const float* first = isNode ? nodes[id & ~BoxTree::kNodeBit].low[0].data() : words;
        for (const int word : {0, 16, 32, 48})
            __builtin_prefetch(first + word);
    }

    HWY_INLINE void prefetch(VolumeId id) const {
        const VolumeSet& set = context_.world->volumes();
        __builtin_prefetch(set.store.words().data() + set.placed[id].stored);
        set.store.prefetch(set.placed[id].stored);
    }

    /// The filter is the caller's to apply.
    HWY_INLINE void test(VolumeId id) {
        if (context_.log != nullptr)
            testAndLog(id, *context_.log);
        else
            testPlanes(id);
    }

    /// One of the volume's planes that the probe stays in front of, in the scene. It is zero if there is none.
    [[nodiscard]] HWY_NOINLINE Plane separatingPlaneOf(VolumeId id) const {
        const VolumeFrame frame(context_.world->volumes(), id);
        const std::uint32_t plane =
            probe_.axis == glm::vec3(0)
                ? separatingPlane<false>(frame.view(), marginsOf(frame), frame.inward(probe_), frame.inward(motion_))
                : separatingPlane<true>(frame.view(), marginsOf(frame), frame.inward(probe_), frame.inward(motion_));
        return plane == kNone ? Plane{} : frame.outward(frame.view().plane(plane));
    }

private:
    [[nodiscard]] HWY_INLINE ConvexMargins marginsOf(const VolumeFrame& frame) const {
        return {std::max(frame.stored().resolution, resolution_), frame.stored().rounding};
    }

    HWY_INLINE void testPlanes(VolumeId id) {
        if (probe_.axis == glm::vec3(0))
            testShape<false>(id);
        else
            testShape<true>(id);
    }

    template <bool kHasAxis>
    HWY_NOINLINE void testShape(VolumeId id) {
        const VolumeSet& set = context_.world->volumes();
        set.store.prefetch(set.placed[id].stored);
        const VolumeFrame frame(set, id);
        // The slack keeps a tie in the running, whichever of the two comes first.
        const ConvexHit found = sweepConvex<kHasAxis>(frame.view(), marginsOf(frame), frame.inward(probe_),
                                                      frame.inward(motion_), std::min(1.0f, limit_ + 1e-6f));
        if (found.fraction < limit_ || (found.fraction == limit_ && id < volume_)) {
            limit_ = found.fraction;
            volume_ = id;
            separation_ = found.separation;
        }
    }

    HWY_NOINLINE void testAndLog(VolumeId id, QueryLog& log) {
        const Stopwatch watch;
        testPlanes(id);
        log.planeSeconds += watch.seconds();
        ++log.volumes;
        log.planes += VolumeFrame(context_.world->volumes(), id).stored().planeCount;
        const std::span<const VolumeId> known = log.candidates();
        if (known.size() < QueryLog::kMostCandidates && std::find(known.begin(), known.end(), id) == known.end())
            log.candidateIds[log.candidateCount++] = id;
    }

    const QueryContext& context_;
    const Probe& probe_;
    glm::vec3 motion_;
    float resolution_;
    float limit_ = 1;
    VolumeId volume_ = kNone;
    Separation separation_{};  // in that volume's frame
};

}  // namespace hullwalk::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
