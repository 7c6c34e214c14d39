#pragma once

#include <future>
#include <list>

#include "app/ui/workspace.h"
#include "core/scene/camera.h"

namespace hullwalk {

/// Makes the next workspace beside the frame loop.
class Loader {
public:
    struct Loaded {
        Workspace workspace;
        Camera start;
    };

    Loader() = default;
    ~Loader() { cancel(); }
    Loader(const Loader&) = delete;
    Loader& operator=(const Loader&) = delete;

    /// Gives up any job before it. The models of `reusable` that are wanted as they are, are not read again.
    void start(Project project, const MoveSettings& settings, const ImportLimits& limits, const Workspace& reusable);

    /// Returns at once; the job winds down on its own thread.
    void cancel();

    /// Null unless a job runs.
    [[nodiscard]] const Progress* progress() const { return active_ ? &jobs_.back().progress : nullptr; }

    /// The job's result, once, when it is done. Throws what the job threw.
    [[nodiscard]] std::optional<Loaded> poll();

private:
    struct Job {
        Progress progress;
        std::future<Loaded> result;  // after the progress, so that it is joined first
    };

    std::list<Job> jobs_;  // all but the last are cancelled
    bool active_ = false;
};

/// m; a probe of 0.25 m, or a smaller one where that would not fit the scene's details.
[[nodiscard]] float probeRadiusFor(const Box& scene);

}  // namespace hullwalk
