#include "app/viewer/loader.h"

#include <utility>

#include "core/base/stopwatch.h"

namespace hullwalk {
namespace {

std::shared_ptr<const Model> reused(const ProjectModel& wanted, const Workspace& old) {
    for (std::size_t index = 0; index < old.project.models.size(); ++index) {
        const ProjectModel& open = old.project.models[index];
        if (open.file == wanted.file && open.unit == wanted.unit && open.up == wanted.up && open.made == wanted.made)
            return old.scene.models()[index];
    }
    return nullptr;
}

Loader::Loaded makeWorkspace(Project project, std::span<const std::shared_ptr<const Model>> known,
                             MoveSettings settings, const ImportLimits& limits, Progress& progress) {
    Workspace workspace{std::move(project)};
    workspace.scene = loadScene(workspace.project, limits, progress, known);
    if (const ProjectModel& first = workspace.project.models[0]; isMazeFile(first.file) && !first.made && !known[0]) {
        Import import{.file = first.file, .limits = limits};
        workspace.maze = readMaze(import);
    }
    const Stopwatch watch;
    workspace.world =
        std::make_shared<const CollisionWorld>(buildWorld(workspace.scene, workspace.project.volumes, progress));
    workspace.buildSeconds = watch.seconds();
    workspace.hidden.resize(workspace.scene.objects().size());
    workspace.applyPassRules();

    progress.begin("Finding a place to start", 0);
    settings.fly.radius = probeRadiusFor(workspace.scene.bounds());
    Sweeper sweeper(*workspace.world);
    sweeper.ignore(workspace.passable);
    const Camera start = startOf(workspace.project, workspace.scene, sweeper, settings);
    return {std::move(workspace), start};
}

}  // namespace

void Loader::start(Project project, const MoveSettings& settings, const ImportLimits& limits,
                   const Workspace& reusable) {
    cancel();
    std::vector<std::shared_ptr<const Model>> known;
    known.reserve(project.models.size());
    for (const ProjectModel& model : project.models)
        known.push_back(reused(model, reusable));
    Job& job = jobs_.emplace_back();
    job.result = std::async(std::launch::async, makeWorkspace, std::move(project), std::move(known), settings, limits,
                            std::ref(job.progress));
    active_ = true;
}

void Loader::cancel() {
    if (std::exchange(active_, false))
        jobs_.back().progress.cancel();
}

std::optional<Loader::Loaded> Loader::poll() {
    const auto isDone = [](const Job& job) {
        return !job.result.valid() || job.result.wait_for(std::chrono::seconds(0)) == std::future_status::ready;
    };
    if (!active_)
        jobs_.remove_if(isDone);
    if (!active_ || !isDone(jobs_.back()))
        return std::nullopt;
    active_ = false;
    return jobs_.back().result.get();
}

float probeRadiusFor(const Box& scene) {
    constexpr float kSmallestRoom = 3;  // m across
    return scene.diagonal() >= kSmallestRoom ? FlySettings().radius : std::max(0.001f, 0.03f * scene.diagonal());
}

}  // namespace hullwalk
