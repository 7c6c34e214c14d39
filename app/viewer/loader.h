#pragma once

#include <functional>

#include "app/workspace/workspace.h"
#include "core/scene/camera.h"

namespace hullwalk {

/// Volumes for a part of the scene, to move on until all are merged.
struct PreviewVolumes {
    std::shared_ptr<const CollisionWorld> world;
    Box region;
};

/// For some tens of thousands of triangles around the centre, and at least `leastReach` each way. Merging them takes
/// about 0.2 s; without, each triangle is a volume, and there are fewer.
[[nodiscard]] PreviewVolumes previewVolumes(const Scene& scene, VolumeSettings settings, glm::vec3 centre,
                                            float leastReach, bool merged, Progress& progress);

struct Loaded {
    Workspace workspace;
    Camera start;
};

/// The work of making the next workspace, which may run on another thread. The models of `reusable` that are wanted
/// as they are, are not read again. A large scene whose volumes are not in the cache gets only a draft.
[[nodiscard]] std::function<Loaded(Progress&)> loading(Project project, const MoveSettings& settings,
                                                       const ImportLimits& limits, const Workspace& reusable,
                                                       std::shared_ptr<Cache> cache);

/// m; a probe of 0.25 m, or a smaller one where that would not fit the scene's details.
[[nodiscard]] float probeRadiusFor(const Box& scene);

}  // namespace hullwalk
