// Opening, changing and saving the scene.
#include "app/viewer/viewer.h"

#include <utility>

#include "app/viewer/demo.h"
#include "core/base/text.h"
#include "core/files/files.h"
#include "core/files/images.h"
#include "core/project/scene_file.h"

namespace hullwalk {
namespace {

/// Hidden objects stay so, and the selected one too, as long as their file has objects of their names.
void carryOver(const Workspace& old, Workspace& next) {
    using Identity = std::tuple<std::filesystem::path, std::string, int>;
    const auto identities = [](const Scene& scene) {
        std::map<std::pair<const Model*, std::string_view>, int> namesakes;
        std::vector<Identity> all;
        for (const SceneObject& object : scene.objects())
            all.emplace_back(object.model->file, object.source->name, namesakes[{object.model, object.source->name}]++);
        return all;
    };
    if (old.selection.object == kNone && std::ranges::count(old.hidden, 1) == 0)
        return;
    const std::vector<Identity> before = identities(old.scene);
    const std::vector<Identity> after = identities(next.scene);
    std::set<Identity> hidden;
    for (std::size_t object = 0; object < before.size(); ++object)
        if (old.hidden[object] != 0)
            hidden.insert(before[object]);
    for (std::uint32_t object = 0; object < after.size(); ++object) {
        next.hidden[object] = hidden.contains(after[object]) ? 1 : 0;
        if (old.selection.object != kNone && after[object] == before[old.selection.object])
            next.selection.object = object;
    }
}

}  // namespace

void Viewer::carryOutFileRequests(const Requests& requests) {
    if (requests.cancelLoad) {
        const bool wasBusy = progress().first != merging_.progress();
        loader_.cancel();
        inquiry_.cancel();
        writing_.cancel();
        if (!wasBusy)
            merging_.cancel();
        interface_.overlays.reach &= mapping_.progress() == nullptr;
    }
    // Another file is visited in the same way as this one.
    const bool mazeOrScene = !requests.open.empty() && (isSceneFile(requests.open[0]) || isMazeFile(requests.open[0]));
    const ProjectFlags carried{.mode = mazeOrScene ? std::nullopt : std::optional(pilot_.options.settings.mode),
                               .probe = pilot_.options.settings.fly.probe};
    if (requests.openDemo)
        openDemo(*requests.openDemo, {.probe = carried.probe});
    if (!requests.open.empty())
        open(requests.open, carried);
    if (requests.newMaze) {
        const std::filesystem::path name = unusedName("new.maze");
        load({.models = {{.file = name, .made = std::make_shared<const Model>(modelOfMaze(*requests.newMaze, name))}}},
             {.title = "Building the maze", .maze = requests.newMaze});
    }
    if (!requests.add.empty() && workspace_.project.models.empty())
        open(requests.add, {});
    else if (!workspace_.project.models.empty())
        changeScene(requests);

    if (requests.saveMaze && workspace_.maze) {
        writeFile(*requests.saveMaze, mazeText(*workspace_.maze));
        workspace_.project.models[0].file = *requests.saveMaze;
        workspace_.project.models[0].made.reset();
        watch_.expect(std::span(workspace_.project.models).first(1), true);
        noteSaved(*requests.saveMaze);
    }
    if (requests.saveScene) {
        writeSceneFile(workspace_.project, *requests.saveScene);
        sceneFile_ = *requests.saveScene;
        savedEdits_ = edits();
        noteSaved(sceneFile_);
    }
}

void Viewer::changeScene(const Requests& requests) {
    if (!requests.changesTheScene())
        return;
    Project project = workspace_.project;
    PendingLoad arrival{
        .title = "Rebuilding the scene", .isNewScene = false, .opened = requests.add, .maze = workspace_.maze};
    if (requests.reload) {
        // Another unit or axis makes the old place meaningless.
        const auto isReadAlike = [](const ProjectModel& a, const ProjectModel& b) {
            return a.unit == b.unit && a.up == b.up;
        };
        arrival.keepsCamera = requests.reload->size() < project.models.size() ||
                              std::ranges::equal(*requests.reload, project.models, isReadAlike);
        arrival.maze = requests.reload->front().file == project.models[0].file ? arrival.maze : std::nullopt;
        project.models = *requests.reload;
    }
    for (const std::filesystem::path& file : requests.add) {
        if (isSceneFile(file))
            throw LoadError(file, "a scene file cannot be added to a scene; open it instead");
        project.models.push_back({.file = file, .colliders = requests.addAsColliders});
    }
    project.volumes = requests.rebuild.value_or(project.volumes);
    const auto hasColliders = [](const Project& one) {
        return std::ranges::any_of(one.models, &ProjectModel::colliders);
    };
    if (requests.addAsColliders)
        project.volumes.kind = VolumeKind::Given;
    else if (hasColliders(workspace_.project) && !hasColliders(project) && project.volumes.kind == VolumeKind::Given)
        project.volumes.kind = VolumeKind::Tight;
    if (requests.mazePainted && workspace_.maze)
        project.models[0].made = std::make_shared<const Model>(modelOfMaze(*workspace_.maze, project.models[0].file));
    load(std::move(project), std::move(arrival));
}

void Viewer::open(std::span<const std::filesystem::path> files, const ProjectFlags& flags) {
    load(projectFor(files, flags), {.title = "Opening " + printable(files.back().filename().string()),
                                    .opened = {files.begin(), files.end()},
                                    .flags = flags});
}

void Viewer::openDemo(Demo demo, ProjectFlags flags) {
    PendingLoad arrival{.title = "Opening the demo", .demo = demo};
    if (demo == Demo::Gallery) {
        arrival.from = kDemoEye;
        arrival.to = kDemoTarget;
    } else if (demo == Demo::Balls) {
        flags.mode = flags.mode.value_or(MoveMode::Walk);
        arrival.from = {0.4, 1.65, 5.5};
        arrival.to = {0.3, 1.4, -2};
    } else if (demo == Demo::Swarm) {
        arrival.from = {9, 6.5, 6};
        arrival.to = {0, 2.5, -6};
    }
    arrival.flags = flags;
    load(projectFor(std::array{demoFile(demo)}, flags), std::move(arrival));
}

void Viewer::beginDemo(Demo demo) {
    if (demo != Demo::Gallery || preferences_.panelSet == PanelSet::Bodies)
        preferences_.panelSet = demo >= Demo::Balls ? PanelSet::Bodies : PanelSet::Explore;
    playground_.options.paused = false;
    if (demo == Demo::Balls) {
        playground_.startBalls(workspace_.scene.fromWorld({}));
        interface_.notify("R throws a ball. Click a body to kick it, drag it, or walk into it.");
    } else if (demo == Demo::Swarm) {
        playground_.startSwarm(workspace_.scene.fromWorld({}));
        pilot_.options.flySpeed = 5;
    }
}

void Viewer::load(Project project, PendingLoad arrival) {
    const MoveSettings settings = arrival.isNewScene ? movementFor(arrival.flags, project) : pilot_.options.settings;
    Workspace reusable = arrival.isNewScene ? Workspace() : workspace_;
    for (ProjectModel& model : reusable.project.models)
        model.file = std::ranges::count(arrival.stale, model.file) > 0 ? "" : model.file;
    if (std::ranges::count(arrival.stale, project.models[0].file) == 0 && !arrival.stale.empty())
        arrival.maze = workspace_.maze;
    watch_.expect(project.models, arrival.isNewScene);
    loader_.start(arrival.title, loading(std::move(project), settings, launch_.flags.load.limits, reusable, cache_));
    arrival_ = std::move(arrival);
}

void Viewer::receive(Loaded loaded) {
    Workspace& next = loaded.workspace;
    inquiry_.cancel();
    mapping_.cancel();
    reachAsked_.reset();
    errand_ = {};
    leaveVehicle();
    playground_.adopt(next.world, next.scene.fromWorld(workspace_.scene.toWorld({})));
    Camera camera = pilot_.camera();
    camera.eye = next.scene.fromWorld(workspace_.scene.toWorld(pilot_.exactCamera().eye));
    if (!arrival_.isNewScene) {
        // What was edited while the load ran stays.
        workspace_.project.models = std::move(next.project.models);
        workspace_.project.volumes = next.project.volumes;
        next.project = std::move(workspace_.project);
        next.applyPassRules();
        carryOver(workspace_, next);
    }
    if (arrival_.maze)
        next.maze = arrival_.isNewScene ? arrival_.maze : workspace_.maze;
    workspace_ = std::move(next);
    forgetVolumes();
    startMerging();
    sceneView_.adopt(workspace_);
    startClustering();
    interface_.adopt(workspace_, arrival_.isNewScene);

    start_ = loaded.start;
    if (arrival_.isNewScene)
        beginScene();
    if (arrival_.isNewScene || !arrival_.keepsCamera) {
        fitToScene();
        jumpTo(start_, pilot_.options.settings.mode);
    } else {
        pilot_.place(camera);
        if (arrival_.maze || !arrival_.stale.empty())
            pilot_.free(sweeper_);
    }
    if (arrival_.isNewScene)
        history_.begin(workspace_);
    else if (arrival_.amends)
        history_.amend(workspace_);
    if (!arrival_.stale.empty())
        interface_.notify(printable(arrival_.stale[0].filename().string()) +
                          " has changed on disk, and was read again");
    if (arrival_.demo)
        beginDemo(*arrival_.demo);
    for (const std::filesystem::path& file : arrival_.opened)
        preferences_.remember(file);
    showTitle(arrival_.opened.empty() ? (sceneFile_.empty() ? workspace_.project.models.back().file : sceneFile_)
                                      : arrival_.opened.back());
}

void Viewer::beginScene() {
    pilot_.options.settings = movementFor(arrival_.flags, workspace_.project);
    sceneFile_ = !arrival_.opened.empty() && isSceneFile(arrival_.opened[0]) ? arrival_.opened[0] : "";
    savedEdits_ = edits();
    tour_ = {};
    playground_.clear();
    if (arrival_.from) {
        start_.eye = workspace_.scene.fromWorld(*arrival_.from);
        start_.lookAt(workspace_.scene.bounds().centre());
    }
    if (arrival_.to)
        start_.lookAt(workspace_.scene.fromWorld(*arrival_.to));
}

void Viewer::fitToScene() {
    pilot_.options.settings.fly.radius =
        arrival_.flags.parameters[0].value_or(probeRadiusFor(workspace_.scene.bounds()));
    pilot_.options.flySpeed = speedFor(workspace_.scene.bounds());
    pilot_.telemetry.trail.clear();
}

std::string Viewer::edits() const {
    // Without a scene file, trying another body or kind of volume is only looking, and nothing to ask about.
    const Project& all = workspace_.project;
    const auto isMoved = [](const ProjectModel& model) { return model.placement != ModelPlacement(); };
    return sceneFileText(sceneFile_.empty() && all.volumes.objects.empty() && std::ranges::none_of(all.models, isMoved)
                             ? Project{.passRules = all.passRules,
                                       .viewpoints = all.viewpoints,
                                       .routes = all.routes,
                                       .measurements = all.measurements}
                             : all,
                         "/");
}

bool Viewer::hasUnsavedEdits() const {
    return !workspace_.project.models.empty() &&
           (workspace_.project.models[0].made != nullptr || edits() != savedEdits_);
}

void Viewer::noteSaved(const std::filesystem::path& file) {
    preferences_.remember(file);
    showTitle(file);
    interface_.notify("Saved " + file.string());
    if (postponed_)
        requests_ = *std::exchange(postponed_, std::nullopt);
}

void Viewer::showTitle(const std::filesystem::path& file) {
    window_.setTitle(printable(file.filename().string()) + " - hullwalk");
}

void Viewer::saveScreenshot() {
    const std::filesystem::path file = unusedName(std::filesystem::current_path() / "hullwalk-screenshot.png");
    writeFile(file, encodePng(sceneView_.bestPicture(currentView())));
    interface_.notify("Saved " + file.string());
}

}  // namespace hullwalk
