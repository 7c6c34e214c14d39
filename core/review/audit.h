#pragma once

#include "core/collision/collision_world.h"
#include "core/decomposition/common/mesh_distance.h"
#include "core/volumes/build_volumes.h"

namespace hullwalk {

/// m; a point that is no farther outside a volume is covered by it.
inline constexpr float kCoverSlack = 0.001f;

/// A triangle of which some part lies in no volume.
struct Hole {
    std::uint32_t object;
    std::uint32_t triangle;  // in its mesh
    float area;              // m² that are bare
    glm::vec3 point;         // one that is
};

/// How well volumes keep the two promises.
struct Audit {
    std::vector<Gap> gaps;    // for each volume
    std::vector<Hole> holes;  // the largest first

    /// The volumes in the order of their gaps, the widest first.
    std::vector<VolumeId> widest;
};

// In both, the settings are those that the world was built with. They run on TBB's threads, and throw Cancelled if
// asked to.

/// Each volume's widest gap, found to a fortieth of the tolerance. Where some are compact, it is the widest that a ball
/// comes upon: see measurePhantoms.
[[nodiscard]] std::vector<Gap> measureGaps(const Scene& scene, const MeshDistance& meshDistance,
                                           const CollisionWorld& world, const VolumeSettings& settings,
                                           Progress& progress);

/// m; the widest of those, found sooner.
[[nodiscard]] float measureWidestGap(const Scene& scene, const MeshDistance& meshDistance, const CollisionWorld& world,
                                     const VolumeSettings& settings, Progress& progress);

[[nodiscard]] Audit auditVolumes(const Scene& scene, const CollisionWorld& world, const VolumeSettings& settings,
                                 Progress& progress);

}  // namespace hullwalk
