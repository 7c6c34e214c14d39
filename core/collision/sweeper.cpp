#include "core/collision/sweeper.h"

// Highway includes this file again for each instruction set, and picks the best one when the program runs.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/collision/sweeper.cpp"
#include <hwy/foreach_target.h>

#include "core/collision/volume_query-inl.h"
#include "core/spatial/box_block-inl.h"

HWY_BEFORE_NAMESPACE();
namespace hullwalk::HWY_NAMESPACE {

HWY_INLINE std::uint32_t firstSlot(std::uint32_t slots) {
    return static_cast<std::uint32_t>(std::countr_zero(slots));
}

std::optional<SweepHit> sweepOctree(const QueryContext& context, const Probe& probe, glm::vec3 motion) {
    struct Pending {
        float entry;
        std::uint32_t id;
    };
    EarliestHit earliest(context, probe, motion);
    const MovingBox box(earliest.start(), motion);
    const std::span<const BoxBlock> cells = context.world->octree().cells();
    std::array<Pending, Octree::kMostPending> pending;  // filled before it is read
    pending[0] = {0, Octree::kCellBit};
    for (std::size_t waiting = 1; waiting > 0;) {
        const Pending next = pending[--waiting];
        if (next.entry > earliest.limit())
            continue;
        if ((next.id & Octree::kCellBit) == 0) {
            earliest.test(next.id);
            continue;
        }
        earliest.countNodes(1);
        const BoxBlock& cell = cells[next.id & ~Octree::kCellBit];
        FloatBlock entries;
        const std::size_t first = waiting;
        for (std::uint32_t slots = box.slotsMet(cell, earliest.limit(), entries); slots != 0; slots &= slots - 1) {
            // The nearest goes on top, so that its hit can rule the others out.
            const Pending child{entries[firstSlot(slots)], cell.ids[firstSlot(slots)]};
            std::size_t place = waiting++;
            for (; place > first && pending[place - 1].entry < child.entry; --place)
                pending[place] = pending[place - 1];
            pending[place] = child;
        }
    }
    return earliest.hit();
}

HWY_NOINLINE void gatherNeighbours(const QueryContext& context, const Box& region, Neighbourhood& near) {
    near.region = region;
    near.crowded = false;
    near.blockCount = 0;
    std::uint32_t listed = 0;
    const std::span<const BoxBlock> cells = context.world->octree().cells();
    std::array<std::uint32_t, Octree::kMostPending> pending;  // filled before it is read
    pending[0] = 0;
    for (std::size_t waiting = 1; waiting > 0;) {
        const BoxBlock& cell = cells[pending[--waiting]];
        if (context.log != nullptr)
            ++context.log->nodes;
        for (std::uint32_t slots = slotsOverlapping(cell, region); slots != 0; slots &= slots - 1) {
            const std::uint32_t id = cell.ids[firstSlot(slots)];
            if ((id & Octree::kCellBit) != 0) {
                pending[waiting++] = id & ~Octree::kCellBit;
                continue;
            }
            if (listed == Neighbourhood::kMostBlocks * kBlockWidth) {
                near.crowded = true;
                return;
            }
            if (listed % kBlockWidth == 0)
                near.blocks[near.blockCount++].clear();
            near.blocks[listed / kBlockWidth].set(listed % kBlockWidth, cell.box(firstSlot(slots)), id);
            ++listed;
        }
    }
}

std::optional<SweepHit> sweepNeighbours(const QueryContext& context, Neighbourhood& near, const Probe& probe,
                                        glm::vec3 motion) {
    constexpr float kStepsAhead = 8;  // a neighbourhood lasts about this many steps straight on
    constexpr float kStepsAside = 3;
    EarliestHit earliest(context, probe, motion);
    const Box start = earliest.start();
    const Box swept{start.low + glm::min(motion, 0.0f), start.high + glm::max(motion, 0.0f)};
    if (!near.region.contains(swept)) {
        const glm::vec3 ahead = kStepsAhead * motion;
        const Box reached{start.low + glm::min(ahead, 0.0f), start.high + glm::max(ahead, 0.0f)};
        gatherNeighbours(context, reached.padded(kStepsAside * largest(glm::abs(motion))), near);
    }
    if (near.crowded) {
        // One long step must not leave a vast, useless region behind for all the short ones.
        if (largest(near.region.size()) > 4 * kStepsAhead * largest(swept.size()))
            near.region = Box();
        return sweepOctree(context, probe, motion);
    }
    earliest.countNodes(near.blockCount);
    for (const BoxBlock& block : std::span(near.blocks).first(near.blockCount))
        for (std::uint32_t slots = slotsOverlapping(block, swept); slots != 0; slots &= slots - 1)
            earliest.test(block.ids[firstSlot(slots)]);
    return earliest.hit();
}

Contact contactWith(const VolumeSet& set, VolumeId id, const Probe& probe) {
    const VolumeFrame frame(set, id);
    const Separation apart =
        separation<true>(set.store.view(frame.stored()), frame.inward(probe), frame.stored().resolution);
    return frame.outward(apart, probe.radius);
}

}  // namespace hullwalk::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace hullwalk {

HWY_EXPORT(sweepOctree);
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
    return timed(context_.log, [&] { return HWY_DYNAMIC_DISPATCH(sweepOctree)(context_, probe, motion); });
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
    world().octree().forEachIn(probe.bounds().padded(reach), [&](VolumeId id) {
        if (context_.ignores(world().objectOf(id)))
            return;
        const Contact contact = HWY_DYNAMIC_DISPATCH(contactWith)(world().volumes(), id, probe);
        if (best ? contact.gap < best->gap : contact.gap <= reach)
            best = contact;
    });
    return best;
}

TouchedFace touchedFace(const CollisionWorld& world, const Contact& contact, glm::vec3 towards) {
    const VolumeSet& set = world.volumes();
    const StoredVolume& stored = set.store[set.placed[contact.volume].stored];
    const Placement& placement = set.placements[set.placed[contact.volume].object];
    if (stored.rounding > 0)
        return {0, contact.normal};

    const ConvexView body = set.store.view(stored);
    const glm::vec3 point = (contact.point - placement.toScene(stored.centroid)) * placement.rotation;
    const float slack = kLeastRadius * stored.resolution + kRelativeResolution * largest(glm::abs(contact.point));
    TouchedFace best{0, contact.normal};
    float bestAlignment = -kInfinity;
    for (std::uint32_t face = 0; face < stored.faceCount; ++face) {
        const Plane plane = body.plane(face);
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
