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

Loaded makeWorkspace(Project project, std::span<const std::shared_ptr<const Model>> known, MoveSettings settings,
                     const ImportLimits& limits, Progress& progress) {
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

std::function<Loaded(Progress&)> loading(Project project, const MoveSettings& settings, const ImportLimits& limits,
                                         const Workspace& reusable) {
    std::vector<std::shared_ptr<const Model>> known;
    known.reserve(project.models.size());
    for (const ProjectModel& model : project.models)
        known.push_back(reused(model, reusable));
    return [=, project = std::move(project)](Progress& progress) {
        return makeWorkspace(project, known, settings, limits, progress);
    };
}

float probeRadiusFor(const Box& scene) {
    constexpr float kSmallestRoom = 3;  // m across
    return scene.diagonal() >= kSmallestRoom ? FlySettings().radius : std::max(0.001f, 0.03f * scene.diagonal());
}

}  // namespace hullwalk
