#include "app/viewer/loader.h"

#include <utility>

#include "core/base/stopwatch.h"
#include "core/volumes/preview_volumes.h"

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

/// Merging takes about half a second for this many triangles, with each mesh counted once, and the octree as long for
/// twenty times as many instanced ones.
bool isSlowToMerge(const Scene& scene, const VolumeSettings& settings) {
    constexpr std::size_t kManyTriangles = 150'000;
    std::size_t triangles = 0;
    for (const std::shared_ptr<const Model>& model : scene.models())
        for (const Mesh& mesh : model->meshes)
            triangles += mesh.triangles.size();
    return settings.kind == VolumeKind::Tight &&
           (triangles > kManyTriangles || scene.triangleCount() > 20 * kManyTriangles);
}

/// The start is looked for there, so it is around the object nearest to the middle, and not in empty space.
void previewAroundTheMiddle(Workspace& workspace, Progress& progress) {
    const Scene& scene = workspace.scene;
    const auto offMiddle = [&](const SceneObject& object) {
        return lengthSquared(object.bounds.centre() - scene.bounds().centre());
    };
    const PreviewVolumes preview =
        previewVolumes(scene, workspace.project.volumes,
                       std::ranges::min(scene.objects(), {}, offMiddle).bounds.centre(), 0, false, progress);
    workspace.world = preview.world;
    workspace.previewed = preview.region;
}

Loaded makeWorkspace(Project project, std::span<const std::shared_ptr<const Model>> known, MoveSettings settings,
                     const ImportLimits& limits, Cache& cache, Progress& progress) {
    Workspace workspace{std::move(project)};
    workspace.scene = loadScene(workspace.project, limits, cache, progress, known);
    if (const ProjectModel& first = workspace.project.models[0]; isMazeFile(first.file) && !first.made && !known[0]) {
        Import import{.file = first.file, .limits = limits};
        workspace.maze = readMaze(import);
    }
    const Stopwatch watch;
    const VolumeSettings& volumes = workspace.project.volumes;
    if (!isSlowToMerge(workspace.scene, volumes))
        workspace.world = cache.world(workspace.scene, volumes, progress);
    else if (workspace.world = cache.keptWorld(workspace.scene, volumes); !workspace.world)
        previewAroundTheMiddle(workspace, progress);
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

PreviewVolumes previewVolumes(const Scene& scene, VolumeSettings settings, glm::vec3 centre, float leastReach,
                              bool merged, Progress& progress) {
    const PreviewRegion preview = previewRegionAround(scene, centre, merged ? 40'000 : 12'000, leastReach);
    settings.tolerance = merged ? toleranceFor(scene, settings) : 0;
    return {std::make_shared<const CollisionWorld>(buildWorld(preview.scene, settings, progress)), preview.region};
}

std::function<Loaded(Progress&)> loading(Project project, const MoveSettings& settings, const ImportLimits& limits,
                                         const Workspace& reusable, std::shared_ptr<Cache> cache) {
    std::vector<std::shared_ptr<const Model>> known;
    known.reserve(project.models.size());
    for (const ProjectModel& model : project.models)
        known.push_back(reused(model, reusable));
    return [=, project = std::move(project), cache = std::move(cache)](Progress& progress) {
        return makeWorkspace(project, known, settings, limits, *cache, progress);
    };
}

float probeRadiusFor(const Box& scene) {
    constexpr float kSmallestRoom = 3;  // m across
    return scene.diagonal() >= kSmallestRoom ? FlySettings().radius : std::max(0.001f, 0.03f * scene.diagonal());
}

}  // namespace hullwalk
