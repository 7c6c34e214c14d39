#include "core/collision/collision_world.h"

#include "core/base/tolerances.h"

namespace hullwalk {

CollisionWorld::CollisionWorld(VolumeSet volumes) : volumes_(std::move(volumes)) {
    std::vector<Box> boxes;
    boxes.reserve(volumeCount());
    for (VolumeId id = 0; id < volumeCount(); ++id) {
        // Room for the least radius of a probe, and for the rounding of the box's own corners.
        const Box box = volumes_.bounds(id);
        const float resolution = volumes_.store[volumes_.placed[id].stored].resolution;
        boxes.push_back(
            box.padded((kLeastRadius + 1) * resolution + kRelativeResolution * largest(glm::max(-box.low, box.high))));
    }
    bvh_ = Bvh8(boxes);
}

std::size_t CollisionWorld::bytes() const {
    return volumes_.store.bytes() + std::span(volumes_.placed).size_bytes() +
           std::span(volumes_.placements).size_bytes() + bvh_.nodes().size_bytes();
}

CollisionWorld buildWorld(const Scene& scene, const VolumeSettings& settings, Progress& progress) {
    return CollisionWorld(buildVolumes(scene, settings, progress));
}

CollisionWorld buildWorld(const Scene& scene, const VolumeSettings& settings) {
    Progress unwatched;
    return buildWorld(scene, settings, unwatched);
}

}  // namespace hullwalk
