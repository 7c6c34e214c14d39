// What the panels and keys ask for, and the loads that follow from it.
#include "app/viewer/viewer.h"

#include "app/viewer/demo.h"
#include "core/base/text.h"

namespace hullwalk {
namespace {

/// An object stays hidden as long as its model stays open.
void carryHiddenOver(const Workspace& old, Workspace& next) {
    std::set<const Object*> hidden;
    for (std::size_t object = 0; object < old.hidden.size(); ++object)
        if (old.hidden[object] != 0)
            hidden.insert(old.scene.objects()[object].source);
    for (std::size_t object = 0; object < next.hidden.size(); ++object)
        next.hidden[object] = hidden.contains(next.scene.objects()[object].source) ? 1 : 0;
}

}  // namespace

void Viewer::carryOut(const Requests& requests) {
    running_ &= !requests.quit;
    if (requests.cancelLoad)
        loader_.cancel();
    if (requests.openDemo)
        openDemo();
    if (!requests.open.empty())
        open(requests.open, false);
    if (!requests.add.empty())
        open(requests.add, true);
    if (requests.reload) {
        arrival_ = {"Reading the models again", requests.reload->size() < workspace_.sources.size()};
        loader_.start(*requests.reload, workspace_.volumeSettings, workspace_);
    }
    if (requests.rebuild && !workspace_.sources.empty()) {
        arrival_ = {"Rebuilding the volumes", true};
        loader_.start(workspace_.sources, *requests.rebuild, workspace_);
    }
    if (requests.goToStart)
        pilot_.place(start_);
    if (requests.frame && !requests.frame->empty()) {
        Camera camera = pilot_.camera();
        camera.pitch = std::min(camera.pitch, overview(*requests.frame, 1).pitch);
        camera.frame(*requests.frame, currentView().aspect());
        pilot_.place(camera);
        pilot_.free(sweeper_);
    }
}

void Viewer::open(std::span<const std::filesystem::path> files, bool add) {
    std::vector<ModelSource> sources = add ? workspace_.sources : std::vector<ModelSource>();
    arrival_ = {
        "Opening " + printable(files.back().filename().string()), !sources.empty(), {files.begin(), files.end()}};
    for (const std::filesystem::path& file : files)
        sources.push_back({file, launch_.load});
    loader_.start(std::move(sources), workspace_.volumeSettings, add ? workspace_ : Workspace());
}

void Viewer::openDemo() {
    open(std::array{demoFile()}, false);
    arrival_ = {.title = "Opening the demo gallery", .from = kDemoEye, .to = kDemoTarget};
}

void Viewer::receive(Loader::Loaded loaded) {
    Camera camera = pilot_.camera();
    camera.eye = loaded.workspace.scene.fromWorld(workspace_.scene.toWorld(camera.eye));
    start_.eye = loaded.workspace.scene.fromWorld(workspace_.scene.toWorld(start_.eye));
    carryHiddenOver(workspace_, loaded.workspace);
    workspace_ = std::move(loaded.workspace);
    sweeper_ = Sweeper(*workspace_.world);
    sweeper_.ignore(workspace_.hidden);
    pilot_.telemetry.forgetVolumes();
    sceneView_.adopt(workspace_);
    interface_.adopt(workspace_);

    const Scene& scene = workspace_.scene;
    if (!arrival_.keepsCamera) {
        camera = loaded.start;
        if (arrival_.from) {
            camera.eye = scene.fromWorld(*arrival_.from);
            camera.lookAt(scene.bounds().centre());
        }
        if (arrival_.to)
            camera.lookAt(scene.fromWorld(*arrival_.to));
        start_ = camera;
        pilot_.options.fly.radius = launch_.radius.value_or(probeRadiusFor(scene.bounds()));
        pilot_.options.speed = speedFor(scene.bounds());
    }
    pilot_.place(camera);
    for (const std::filesystem::path& file : arrival_.opened)
        preferences_.remember(file);
    window_.setTitle(printable(workspace_.sources.back().file.filename().string()) + " - hullwalk");
    framesDue_ = 2;
}

}  // namespace hullwalk
