// Temporal coherence: the volumes near a probe are listed once for many steps, each with a cached separating plane.
#if defined(HULLWALK_NEIGHBOURHOOD_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef HULLWALK_NEIGHBOURHOOD_INL_H
#undef HULLWALK_NEIGHBOURHOOD_INL_H
#else
#define HULLWALK_NEIGHBOURHOOD_INL_H
#endif

#include "core/collision/volume_query-inl.h"
#include "core/spatial/box_block-inl.h"

HWY_BEFORE_NAMESPACE();
namespace hullwalk::HWY_NAMESPACE {

HWY_NOINLINE inline void gatherNeighbours(const QueryContext& context, const Box& region, Neighbourhood& near) {
    near.region = region;
    near.crowded = false;
    near.blockCount = 0;
    std::uint32_t listed = 0;
    const std::span<const BoxBlock> nodes = context.world->tree().nodes();
    std::array<std::uint32_t, BoxTree::kMostPending> pending;  // filled before it is read
    pending[0] = 0;
    for (std::size_t waiting = 1; waiting > 0;) {
        const BoxBlock& node = nodes[pending[--waiting]];
        assert(waiting + kBlockWidth <= pending.size() && "the index is deeper than its traversal stack");
        if (context.log != nullptr)
            ++context.log->nodes;
        for (std::uint32_t slots = slotsOverlapping(node, region); slots != 0; slots &= slots - 1) {
            const std::uint32_t id = node.ids[firstSlot(slots)];
            if ((id & BoxTree::kNodeBit) != 0) {
                pending[waiting++] = id & ~BoxTree::kNodeBit;
                continue;
            }
            if (listed == Neighbourhood::kMostBlocks * kBlockWidth) {
                near.crowded = true;
                return;
            }
            if (listed % kBlockWidth == 0)
                near.blocks[near.blockCount++].clear();
            near.blocks[listed / kBlockWidth].boxes.set(listed % kBlockWidth, node.box(firstSlot(slots)), id);
            ++listed;
        }
    }
}

/// The slots whose planes the probe stays in front of, by more than rounding.
HWY_INLINE std::uint32_t slotsSeparated(const Neighbourhood::Block& block, const Probe& probe, glm::vec3 motion) {
    const float reach = probe.radius + kRelativeResolution * (4 * largest(glm::abs(probe.position)) +
                                                              (kLeastRadius + 2) * largest(glm::abs(motion)) +
                                                              4 * (probe.radius + largest(glm::abs(probe.axis))));
    std::uint32_t slots = 0;
    for (std::uint32_t lane = 0; lane < kBlockWidth; lane += kLanes) {
        const Vectors normals{load(block.planes[0], lane), load(block.planes[1], lane), load(block.planes[2], lane)};
        const Floats least = dot(normals, all(probe.position)) + load(block.planes[3], lane) +
                             hn::Min(dot(normals, all(motion)), all(0.0f)) +
                             hn::Min(dot(normals, all(probe.axis)), all(0.0f));
        slots |= bitsOf(least > all(reach)) << lane;
    }
    return slots;
}

/// `swept` bounds the probe for all its motion, and lies within the neighbourhood.
HWY_INLINE void testNeighbours(const QueryContext& context, Neighbourhood& near, const Probe& probe, glm::vec3 motion,
                               const Box& swept, EarliestHit& earliest) {
    const Box heart = swept.padded(-probe.radius);
    earliest.countNodes(near.blockCount);
    std::array<std::uint32_t, Neighbourhood::kMostBlocks * kBlockWidth> places;  // filled before it is read
    std::size_t found = 0;
    for (std::uint32_t index = 0; index < near.blockCount; ++index) {
        const Neighbourhood::Block& block = near.blocks[index];
        std::uint32_t slots = slotsWithin(block.boxes, heart, 1.001f * probe.radius);
        if (slots == 0)
            continue;
        for (slots &= ~slotsSeparated(block, probe, motion); slots != 0; slots &= slots - 1) {
            const VolumeId id = block.boxes.ids[firstSlot(slots)];
            if (context.ignores(id))
                continue;
            earliest.prefetch(id);
            places[found++] = index * kBlockWidth + firstSlot(slots);
            if (id == near.lastHit)
                std::swap(places[0], places[found - 1]);
        }
    }
    for (const std::uint32_t place : std::span(places).first(found)) {
        Neighbourhood::Block& block = near.blocks[place / kBlockWidth];
        const VolumeId id = block.boxes.ids[place % kBlockWidth];
        earliest.test(id);
        if (earliest.volume() == kNone)
            block.setPlane(place % kBlockWidth, earliest.separatingPlaneOf(id));
        else
            near.lastHit = earliest.volume();
    }
}

}  // namespace hullwalk::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
