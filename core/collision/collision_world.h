#pragma once

#include "core/spatial/bvh8.h"
#include "core/volumes/build_volumes.h"

namespace hullwalk {

/// A scene's volumes in a BVH. It never changes, so any number of threads may query it.
class CollisionWorld {
public:
    CollisionWorld() = default;
    explicit CollisionWorld(VolumeSet volumes);

    /// With the BVH that another world had for the same volumes.
    CollisionWorld(VolumeSet volumes, Bvh8 bvh) : volumes_(std::move(volumes)), bvh_(std::move(bvh)) {}

    [[nodiscard]] const VolumeSet& volumes() const { return volumes_; }
    [[nodiscard]] std::uint32_t volumeCount() const { return count(volumes_.placed); }
    [[nodiscard]] std::uint32_t objectOf(VolumeId volume) const { return volumes_.placed[volume].object; }

    [[nodiscard]] const Box& bounds() const { return bvh_.bounds(); }

    /// Its ids are VolumeIds.
    [[nodiscard]] const Bvh8& tree() const { return bvh_; }

    [[nodiscard]] std::size_t bytes() const;

private:
    VolumeSet volumes_;
    Bvh8 bvh_;
};

[[nodiscard]] CollisionWorld buildWorld(const Scene& scene, const VolumeSettings& settings, Progress& progress);
[[nodiscard]] CollisionWorld buildWorld(const Scene& scene, const VolumeSettings& settings = {});

}  // namespace hullwalk
