// Shape casts of a ball or a capsule: an ordered traversal of the index, then the planes of each candidate volume.
#include "core/collision/sweeper.h"

// Highway includes this file again for each instruction set, and picks the best one when the program runs.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/collision/sweeper.cpp"
#include <hwy/foreach_target.h>

#include "core/collision/neighbourhood-inl.h"
#include "core/collision/volume_query-inl.h"
#include "core/spatial/box_block-inl.h"

HWY_BEFORE_NAMESPACE();
namespace hullwalk::HWY_NAMESPACE {

template <bool kIsBall>
HWY_INLINE std::optional<SweepHit> traverse(const QueryContext& context, const Probe& probe, glm::vec3 motion) {
    EarliestHit earliest(context, probe, motion);
    const MovingBox box(earliest.start(), motion);
    const Probe ball{probe.position, 1.001f * probe.radius + earliest.padding()};
    const BoxBlock* nodes = context.world->tree().nodes().data();
    // The bits of the time of entry, which sort as the time does, and then the id. Filled before it is read.
    std::array<std::uint64_t, BoxTree::kMostPending> pending;
    std::size_t waiting = 0;
    for (std::uint32_t id = BoxTree::kNodeBit;;) {
        if ((id & BoxTree::kNodeBit) == 0) {
            if (!context.ignores(id))
                earliest.test(id);
        } else {
            earliest.countNodes(1);
            const BoxBlock& node = nodes[id & ~BoxTree::kNodeBit];
            __builtin_prefetch(&node.ids);
            assert(waiting + kBlockWidth <= pending.size() && "the index is deeper than its traversal stack");
            FloatBlock entries;
            const auto keyOf = [&](std::uint32_t slot) {
                earliest.prefetch(nodes, node.ids[slot]);
                return std::uint64_t{std::bit_cast<std::uint32_t>(entries[slot])} << 32U | node.ids[slot];
            };
            std::uint32_t slots = box.slotsMet(node, earliest.limit(), entries);
            // Among few boxes, it takes longer than it saves.
            if (kIsBall && std::popcount(slots) > 2)
                slots &= slotsMetByBall(node, ball, motion, earliest.limit(), entries);
            if (slots != 0) {
                id = node.ids[firstSlot(slots)];
                if (std::has_single_bit(slots))
                    continue;
                // The nearest goes first, so that its hit can rule the others out.
                std::uint64_t nearest = keyOf(firstSlot(slots));
                for (slots &= slots - 1; slots != 0; slots &= slots - 1) {
                    const std::uint64_t key = keyOf(firstSlot(slots));
                    pending[waiting++] = std::max(key, nearest);
                    nearest = std::min(key, nearest);
                }
                id = static_cast<std::uint32_t>(nearest);
                continue;
            }
        }
        do {
            if (waiting == 0)
                return earliest.hit();
        } while (pending[--waiting] >> 32U > std::bit_cast<std::uint32_t>(earliest.limit()));
        id = static_cast<std::uint32_t>(pending[waiting]);
    }
}

std::optional<SweepHit> sweepTree(const QueryContext& context, const Probe& probe, glm::vec3 motion) {
    return probe.radius > 0 && probe.axis == glm::vec3(0) ? traverse<true>(context, probe, motion)
                                                          : traverse<false>(context, probe, motion);
}

std::optional<SweepHit> sweepNeighbours(const QueryContext& context, Neighbourhood& near, const Probe& probe,
                                        glm::vec3 motion) {
    constexpr float kStepsAhead = 8;  // a neighbourhood lasts about this many steps straight on
    constexpr float kStepsAside = 1;
    EarliestHit earliest(context, probe, motion);
    const Box start = earliest.start();
    const Box swept{start.low + glm::min(motion, 0.0f), start.high + glm::max(motion, 0.0f)};
    if (!near.region.contains(swept)) {
        const glm::vec3 ahead = (near.blockCount <= 1 && !near.crowded ? 2 * kStepsAhead : kStepsAhead) * motion;
        const Box reached{start.low + glm::min(ahead, 0.0f), start.high + glm::max(ahead, 0.0f)};
        gatherNeighbours(context, reached.padded(kStepsAside * largest(glm::abs(motion))), near);
    }
    if (near.crowded) {
        // One long step must not leave a vast, useless region behind for all the short ones.
        if (largest(near.region.size()) > 4 * kStepsAhead * largest(swept.size()))
            near.region = Box();
        return sweepTree(context, probe, motion);
    }
    testNeighbours(context, near, probe, motion, swept, earliest);
    return earliest.hit();
}

Contact contactWith(const VolumeSet& set, VolumeId id, const Probe& probe) {
    const VolumeFrame frame(set, id);
    const Separation apart = separation<true>(frame.view(), frame.inward(probe), frame.stored().resolution);
    return frame.outward(apart, probe.radius);
}

}  // namespace hullwalk::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace hullwalk {

HWY_EXPORT(sweepTree);
HWY_EXPORT(sweepNeighbours);
HWY_EXPORT(gatherNeighbours);
HWY_EXPORT(contactWith);

namespace {

template <class Query>
std::optional<SweepHit> timed(QueryLog* log, Query query) {
    if (log == nullptr)
        return query();
    const Stopwatch watch;
    const std::optional<SweepHit> hit = query();
    log->totalSeconds += watch.seconds();
    return hit;
}

}  // namespace

std::optional<SweepHit> Sweeper::sweep(const Probe& probe, glm::vec3 motion) const {
    assert(probe.radius >= 0);
    return timed(context_.log, [&] { return HWY_DYNAMIC_DISPATCH(sweepTree)(context_, probe, motion); });
}

std::optional<SweepHit> Sweeper::step(const Probe& probe, glm::vec3 motion) {
    return timed(context_.log,
                 [&] { return HWY_DYNAMIC_DISPATCH(sweepNeighbours)(context_, neighbourhood_, probe, motion); });
}

void Sweeper::expect(const Box& region) {
    const glm::vec3 margin = 0.3f * region.size().x * glm::vec3(1, 0.2f, 1);
    if (!neighbourhood_.region.contains(region))
        HWY_DYNAMIC_DISPATCH(gatherNeighbours)(context_, {region.low - margin, region.high + margin}, neighbourhood_);
}

std::optional<Contact> Sweeper::nearest(const Probe& probe, float reach) const {
    std::optional<Contact> best;
    world().tree().forEachIn(probe.bounds().padded(reach), [&](VolumeId id) {
        if (context_.ignores(id))
            return;
        const Contact found = contact(probe, id);
        if (best ? std::pair(found.gap, id) < std::pair(best->gap, best->volume) : found.gap <= reach)
            best = found;
    });
    return best;
}

Contact Sweeper::contact(const Probe& probe, VolumeId volume) const {
    return HWY_DYNAMIC_DISPATCH(contactWith)(world().volumes(), volume, probe);
}

TouchedFace touchedFace(const CollisionWorld& world, const Contact& contact, glm::vec3 towards) {
    const VolumeSet& set = world.volumes();
    const StoredVolume stored = set.store[set.placed[contact.volume].stored];
    const Placement& placement = set.placements[set.placed[contact.volume].object];
    if (stored.rounding > 0)
        return {0, contact.normal};

    const ConvexView polytope = set.store.view(set.placed[contact.volume].stored);
    const glm::vec3 point = (contact.point - placement.toScene(stored.centroid)) * placement.rotation;
    const float slack = kLeastRadius * stored.resolution + kRelativeResolution * largest(glm::abs(contact.point));
    TouchedFace best{0, contact.normal};
    float bestAlignment = -kInfinity;
    for (std::uint32_t face = 0; face < stored.faceCount(); ++face) {
        const Plane plane = polytope.plane(face);
        const glm::vec3 normal = placement.rotation * plane.normal;
        if (plane.distance(point) > -slack && glm::dot(normal, towards) > bestAlignment) {
            bestAlignment = glm::dot(normal, towards);
            best = {face, normal};
        }
    }
    return best;
}

}  // namespace hullwalk
#endif
