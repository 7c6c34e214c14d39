// The frame loop, which joins the window, the workspace, the picture and the panels.
#include <imgui.h>

#include "app/viewer/bcf_export.h"
#include "app/viewer/input_router.h"
#include "app/viewer/launch.h"
#include "app/viewer/preferences_file.h"
#include "app/viewer/scene_view.h"
#include "app/workspace/picking.h"
#include "core/base/overloaded.h"
#include "core/files/files.h"
#include "core/files/images.h"
#include "core/files/unicode.h"

namespace hullwalk {
namespace {

constexpr int kSettlingFrames = 4;  // ImGui needs a few frames to settle after any change

class Viewer {
public:
    explicit Viewer(const Launch& launch);

    /// Until the person quits.
    void run();

private:
    void frame();
    void takeInput(double seconds, std::span<const Event> events, bool busy);
    void follow(const WorkspaceEvent& event);
    void followScene(const SceneReplaced& scene);
    void draw();
    void saveScreenshot();
    void savePreferencesIfChanged();
    void showTitle(const std::filesystem::path& file) {
        window_.setTitle(printable(file.filename().string()) + " - hullwalk");
    }

    /// Whether every frame differs; and whether some will, without any input.
    [[nodiscard]] bool isBusy() const;
    [[nodiscard]] bool isAnimated() const;

    Window window_;
    ImGuiHost imgui_{window_};
    Preferences preferences_;
    Preferences saved_;
    Quality automaticQuality_ = isSoftwareRenderer() ? Quality::Light : Quality::High;
    Workspace workspace_;
    SceneView sceneView_{workspace_};
    BcfExport bcf_;
    Interface interface_;
    InputRouter input_{window_, imgui_, interface_, workspace_, preferences_};
    bool hasGamepad_ = false;
    Stopwatch sinceFrame_;
    int framesDue_ = 1;
};

Viewer::Viewer(const Launch& launch) : workspace_(launch.flags) {
    std::string notice;
    saved_ = preferences_ = loadPreferences(preferencesPath(), notice);
    interface_.notify(notice);
    if (!launch.trace.empty())
        workspace_.navigator().controller.traceTo(launch.trace);
    Open open{launch.demo, launch.flags, launch.from, launch.to};
    if (!launch.files.empty())
        open.what = launch.files;
    workspace_.execute(open);
    for (const WorkspaceEvent& event : workspace_.takeEvents())
        if (const Failure* failure = std::get_if<Failure>(&event))
            throw Error(failure->text);
}

void Viewer::run() {
    while (!workspace_.session().hasQuit() || !bcf_.isEmpty())
        frame();
    savePreferencesIfChanged();
}

bool Viewer::isBusy() const {
    return framesDue_ > 0 || imgui_.hasPending() || workspace_.navigator().isMoving() ||
           workspace_.playground().isLively() || workspace_.tools.growth.playing || !bcf_.isEmpty();
}

bool Viewer::isAnimated() const {
    const bool fades =
        workspace_.telemetry().contactOpacity() > 0 && !workspace_.navigator().controller.options.replay.frozen;
    return fades || !workspace_.jobs().empty() || sceneView_.wantsRefining();
}

void Viewer::frame() {
    const bool busy = isBusy();
    const bool animated = isAnimated();
    const bool notified = interface_.isNotifying();
    const bool unseen = window_.isMinimised();
    const double patience = busy || animated || hasGamepad_ ? 0.05 : 0.25;
    const std::vector<Event> events = window_.takeEvents(busy && !unseen ? 0 : patience);
    takeInput(std::exchange(sinceFrame_, {}).seconds(), events, busy);
    workspace_.update();
    try {
        for (const WorkspaceEvent& event : workspace_.takeEvents())
            follow(event);
        sceneView_.takeDetail();
        checkGraphicsMemory();
        if (!bcf_.isEmpty())
            interface_.notify(bcf_.step(sceneView_, workspace_.scene()));
    } catch (const std::bad_alloc&) {
        interface_.showError("there is not enough memory to draw that");
    } catch (const std::exception& error) {
        interface_.showError(error.what());
    }
    if (workspace_.session().question() != Question::None)
        input_.freePointer();

    const bool ended = (animated && !isAnimated()) || notified != interface_.isNotifying();
    if (!events.empty() || imgui_.hasPending() || interface_.theme().isStale() ||
        (ended && !sceneView_.wantsRefining()))
        framesDue_ = kSettlingFrames;
    if (!unseen && (framesDue_ > 0 || busy || animated))
        draw();
    else
        savePreferencesIfChanged();
    if (input_.takeScreenshotWish())
        saveScreenshot();
}

void Viewer::takeInput(double seconds, std::span<const Event> events, bool busy) {
    workspace_.navigator().controller.options.fieldOfView = glm::radians(preferences_.degrees);
    // The time spent waiting went by before the key that ended the wait.
    if (!busy)
        workspace_.advance(seconds, {});
    const Gamepad pad = Window::gamepad();
    hasGamepad_ = pad.present;
    const Steering steering = input_.route(events, pad);
    if (!steering.isIdle() || std::ranges::count(pad.buttons, true) > 0)
        framesDue_ = kSettlingFrames;
    workspace_.advance(busy ? seconds : kStepSeconds, steering);
}

void Viewer::follow(const WorkspaceEvent& event) {
    framesDue_ = kSettlingFrames;
    std::visit(Overloaded{[&](const Notice& notice) { interface_.notify(notice.text); },
                          [&](const Failure& failure) {
                              input_.freePointer();
                              interface_.showError(failure.text);
                          },
                          [&](const SceneReplaced& scene) { followScene(scene); },
                          [&](VolumesReplaced) {
                              sceneView_.forgetVolumes();
                              interface_.forgetVolumes();
                          },
                          [&](const FileUsed& used) {
                              preferences_.remember(used.file);
                              showTitle(used.file);
                          },
                          [&](const NameWanted& name) {
                              if (name.forMaze)
                                  interface_.fileDialog().askToSaveMaze(name.like);
                              else
                                  interface_.fileDialog().askToSaveScene(name.like);
                              imgui_.waitForDialog();
                          },
                          [&](const SolidMade& made) { sceneView_.looks.dress(made.solid, made.objects); },
                          [&](const SnapshotsWanted& wanted) { bcf_.add(wanted); }},
               event);
}

void Viewer::followScene(const SceneReplaced& scene) {
    const std::filesystem::path& file = workspace_.document().file();
    showTitle(file.empty() ? workspace_.scene().models().back()->file : file);
    sceneView_.followScene();
    if (sceneView_.showsGlimpse() && isSoftwareRenderer())
        interface_.notify("This is a rough picture. The detail follows.");
    if (bcf_.cancel())
        interface_.showError("the scene changed before all snapshots were drawn, so no BCF file was written");
    interface_.followScene(workspace_, scene.isNew, preferences_);
    if (scene.demo && (scene.demo != Demo::Gallery || preferences_.panelSet == PanelSet::Bodies))
        preferences_.panelSet = scene.demo >= Demo::Balls ? PanelSet::Bodies : PanelSet::Explore;
    if (scene.demo == Demo::Swarm)
        preferences_.sides[1].folded = false;
}

void Viewer::draw() {
    const Stopwatch watch;
    framesDue_ = std::max(0, framesDue_ - 1);
    imgui_.beginFrame(interface_.theme(), preferences_.textScale);
    Commands commands;
    CameraController& controller = workspace_.navigator().controller;
    ToolOptions& tools = workspace_.tools;
    interface_.draw({workspace_, commands, preferences_, controller.options, workspace_.playground().options,
                     workspace_.overlays, sceneView_.contacts, tools,
                     [this](Action action) { return keyNames(action, preferences_, window_); }, automaticQuality_});
    workspace_.execute(commands, ImGui::IsAnyItemActive());
    framesDue_ = commands.empty() ? framesDue_ : std::max(framesDue_, 2);
    input_.updateViewport();
    tools.pointed = tools.click == ClickTool::Measure ? pointToMeasure(workspace_) : std::nullopt;
    tools.firstPoint = tools.click == ClickTool::Measure ? tools.firstPoint : std::nullopt;

    const glm::vec2 density = glm::vec2(window_.pixels()) / glm::vec2(window_.size());
    const View view{.size = glm::max(glm::ivec2(glm::ceil(interface_.view().size * density)), 1),
                    .quality = preferences_.quality.value_or(automaticQuality_),
                    .creases = preferences_.creases,
                    .lineWidth = 1.5f * window_.scale() * density.x};
    const bool changed = sceneView_.update(view, preferences_.refineWhenStill);
    const glm::ivec2 corner = interface_.view().corner * density;
    sceneView_.present({corner.x, window_.pixels().y - corner.y - view.size.y});
    ImGuiHost::endFrame();
    window_.swap();
    if (changed)
        controller.telemetry.frameMilliseconds.add(1000 * watch.seconds());
}

void Viewer::saveScreenshot() {
    try {
        const std::filesystem::path file = unusedName(std::filesystem::current_path() / "hullwalk-screenshot.png");
        writeFile(file, encodePng(sceneView_.bestPicture()));
        interface_.notify("Saved " + file.string());
    } catch (const std::exception& error) {
        interface_.showError(error.what());
    }
    framesDue_ = kSettlingFrames;
}

void Viewer::savePreferencesIfChanged() {
    if (std::exchange(saved_, preferences_) == preferences_)
        return;
    try {
        savePreferences(preferences_, preferencesPath());
    } catch (const Error& error) {
        interface_.notify(std::string("The settings will not be remembered: ") + error.what());
        framesDue_ = 2;
    }
}

}  // namespace

void runViewer(const Launch& launch) {
    std::make_unique<Viewer>(launch)->run();
}

}  // namespace hullwalk
