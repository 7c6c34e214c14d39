#pragma once

#include <functional>

#include "app/ui/workspace.h"
#include "core/scene/camera.h"

namespace hullwalk {

struct Loaded {
    Workspace workspace;
    Camera start;
};

/// The work of making the next workspace, which may run on another thread. The models of `reusable` that are wanted
/// as they are, are not read again.
[[nodiscard]] std::function<Loaded(Progress&)> loading(Project project, const MoveSettings& settings,
                                                       const ImportLimits& limits, const Workspace& reusable);

/// m; a probe of 0.25 m, or a smaller one where that would not fit the scene's details.
[[nodiscard]] float probeRadiusFor(const Box& scene);

}  // namespace hullwalk
