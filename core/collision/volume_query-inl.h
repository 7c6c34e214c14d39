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

    /// The probe's box at the start, with room for the rounding of a long sweep.
    [[nodiscard]] HWY_INLINE Box start() const { return probe_.bounds().padded((kLeastRadius + 1) * resolution_); }

    /// Nothing that begins later than this share of the motion can be the earliest.
    [[nodiscard]] HWY_INLINE float limit() const { return limit_; }

    [[nodiscard]] HWY_INLINE const std::optional<SweepHit>& hit() const { return hit_; }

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

    HWY_INLINE void test(VolumeId id) {
        if (context_.ignores(id))
            return;
        if (context_.log != nullptr)
            testAndLog(id, *context_.log);
        else
            testPlanes(id);
    }

private:
    HWY_NOINLINE void testPlanes(VolumeId id) {
        const VolumeSet& set = context_.world->volumes();
        set.store.prefetch(set.placed[id].stored);
        const VolumeFrame frame(set, id);
        const ConvexView& polytope = frame.view();
        const ConvexMargins margins{std::max(frame.stored().resolution, resolution_), frame.stored().rounding};
        // The slack keeps a tie in the running, whichever of the two comes first.
        const float limit = std::min(1.0f, limit_ + 1e-6f);
        const std::optional<ConvexHit> found =
            probe_.axis == glm::vec3(0)
                ? sweepConvex<false>(polytope, margins, frame.inward(probe_), frame.inward(motion_), limit)
                : sweepConvex<true>(polytope, margins, frame.inward(probe_), frame.inward(motion_), limit);
        if (found && (!hit_ || found->fraction < limit_ || (found->fraction == limit_ && id < hit_->volume))) {
            hit_ = SweepHit{frame.outward(found->separation, probe_.radius), found->fraction};
            limit_ = found->fraction;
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
    std::optional<SweepHit> hit_;
};

}  // namespace hullwalk::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
