#pragma once

#include "core/spatial/octree.h"
#include "core/volumes/build_volumes.h"

namespace hullwalk {

/// A scene's volumes in an octree. It never changes, so any number of threads may query it.
class CollisionWorld {
public:
    CollisionWorld() = default;
    explicit CollisionWorld(VolumeSet volumes);

    /// With the octree that another world had for the same volumes.
    CollisionWorld(VolumeSet volumes, Octree octree) : volumes_(std::move(volumes)), octree_(std::move(octree)) {}

    [[nodiscard]] const VolumeSet& volumes() const { return volumes_; }
    [[nodiscard]] std::uint32_t volumeCount() const { return count(volumes_.placed); }
    [[nodiscard]] std::uint32_t objectOf(VolumeId volume) const { return volumes_.placed[volume].object; }

    /// Its ids are VolumeIds.
    [[nodiscard]] const Octree& octree() const { return octree_; }

    [[nodiscard]] std::size_t bytes() const;

private:
    VolumeSet volumes_;
    Octree octree_;
};

[[nodiscard]] CollisionWorld buildWorld(const Scene& scene, const VolumeSettings& settings, Progress& progress);
[[nodiscard]] CollisionWorld buildWorld(const Scene& scene, const VolumeSettings& settings = {});

}  // namespace hullwalk
