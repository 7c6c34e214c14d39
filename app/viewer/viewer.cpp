#include "app/viewer/viewer.h"

#include <utility>

#include "app/viewer/preferences_file.h"
#include "core/collision/draw.h"
#include "core/navigation/places.h"

namespace hullwalk {
namespace {

constexpr int kSettlingFrames = 4;

/// A scan or a level is often one object, and to tint all of the picture would point at nothing.
std::uint32_t worthTinting(const Scene& scene, std::uint32_t object) {
    return scene.objects().size() > 1 ? object : kNone;
}

}  // namespace

void runViewer(Launch launch) {
    std::make_unique<Viewer>(std::move(launch))->run();
}

Viewer::Viewer(Launch launch)
    : launch_(std::move(launch)), automaticQuality_(isSoftwareRenderer() ? Quality::Light : Quality::High) {
    std::string notice;
    saved_ = preferences_ = loadPreferences(preferencesPath(), notice);
    interface_.notify(notice);
    if (!launch_.trace.empty())
        pilot_.traceTo(launch_.trace);
    if (launch_.files.empty())
        openDemo(launch_.demo, launch_.flags);
    else
        open(launch_.files, launch_.flags);
    if (launch_.from || launch_.to) {
        arrival_.from = launch_.from;
        arrival_.to = launch_.to;
    }
}

void Viewer::run() {
    while (running_)
        frame();
    savePreferencesIfChanged();
}

void Viewer::frame() {
    const bool busy = framesDue_ > 0 || pilot_.isMoving() || tour_.playing || errand_.playing ||
                      interface_.tools.growth.playing || imgui_.hasPending() || playground_.isLively() ||
                      (driver_ && driver_->isMoving());
    const bool animated =
        progress().first != nullptr || previewing_.progress() != nullptr || sceneView_.wantsRefining();
    const bool notified = interface_.isNotifying();
    const bool unseen = window_.isMinimised();
    const double patience = busy || animated || hasGamepad_ ? 0.05 : 0.25;
    const std::vector<Event> events = window_.takeEvents(busy && !unseen ? 0 : patience);
    const double seconds = std::exchange(sinceFrame_, {}).seconds();
    try {
        takeInput(seconds, events, busy);
        carryOut(std::exchange(requests_, {}));
        if (!interface_.isAboutToSave() && !requests_.leavesTheScene())
            postponed_.reset();
        finishJobs();
        keepUp();
    } catch (const std::bad_alloc&) {
        interface_.showError("there is not enough memory for that");
    } catch (const std::exception& error) {
        interface_.showError(error.what());
    }

    const bool ended = (animated && progress().first == nullptr) || notified != interface_.isNotifying();
    if (!events.empty() || imgui_.hasPending() || interface_.theme().isStale() ||
        (ended && !sceneView_.wantsRefining()))
        framesDue_ = kSettlingFrames;
    if (!unseen && (framesDue_ > 0 || busy || animated))
        draw();
    else
        savePreferencesIfChanged();
}

void Viewer::takeInput(double seconds, std::span<const Event> events, bool busy) {
    // The time spent waiting went by before the key that ended the wait.
    if (!busy)
        advance(seconds, {});
    for (const Event& event : events)
        handle(event);
    const Gamepad pad = Window::gamepad();
    hasGamepad_ = pad.present;
    if (const std::optional<Action> action = controls_.onGamepad(pad))
        perform(*action);
    const Steering steering = controls_.take(preferences_);
    framesDue_ = steering.isIdle() ? framesDue_ : kSettlingFrames;
    advance(busy ? seconds : kStepSeconds, steering);
}

void Viewer::finishJobs() {
    if (std::optional<Loaded> loaded = loader_.poll())
        receive(std::move(*loaded));
    for (Task<Finish>* task : {&merging_, &previewing_, &clustering_, &inquiry_, &mapping_, &writing_}) {
        if (const std::optional<Finish> finish = task->poll()) {
            (*finish)();
            framesDue_ = kSettlingFrames;
        }
    }
}

std::pair<const Progress*, std::string> Viewer::progress() const {
    for (const Task<Finish>* task : {&writing_, &inquiry_, &mapping_, &merging_})
        if (loader_.progress() == nullptr && task->progress() != nullptr)
            return {task->progress(), task->title()};
    return {loader_.progress(), loader_.title()};
}

void Viewer::advance(double seconds, const Steering& steering) {
    if (workspace_.project.models.empty())
        return;
    updateIgnored();
    pilot_.options.settings.walk = workspace_.project.body;
    guide_.update(workspace_, tour_, pilot_, sweeper_);
    const float speed = tour_.route ? workspace_.project.routes[*tour_.route].speed : 0;
    errand_.playing &= !tour_.playing;
    const CameraController::Ride ride =
        errand_.playing ? CameraController::Ride{errand_, errandCurve_, pilot_.options.walkSpeed, true}
                        : CameraController::Ride{tour_, guide_.curve(), speed};
    if (interface_.tools.replay.frozen || !followPreview()) {
        pilot_.look(seconds, steering, preferences_);
        return;
    }
    if (driver_) {
        pilot_.look(seconds, steering, preferences_);
        driver_->advance(seconds, steering, ignored_, ride, pilot_);
        drivenFrames_ += driver_->isMoving() ? 1 : 0;
    } else if (pilot_.advance(seconds, steering, preferences_, workspace_.scene, sweeper_, ride)) {
        // One who never stood anywhere has no safe spot.
        const bool safe = standingNear(sweeper_, workspace_.project.body, pilot_.exactCamera().eye).has_value();
        if (!safe)
            jumpTo(start_,
                   standingNear(sweeper_, workspace_.project.body, start_.eye) ? MoveMode::Walk : MoveMode::Fly);
        interface_.notify(safe ? "You fell off the scene, and are back at the last safe spot"
                               : "You fell off the scene, and are back at the start");
    }
    if (playground_.isHolding())
        playground_.dragAlong(pointerRay());
    if (!workspace_.previewed)
        playground_.advance(seconds, false, ignored_, pusher());
}

void Viewer::updateIgnored() {
    unseen_ = workspace_.hidden;
    for (const std::uint32_t object : driver_ ? driver_->objects() : std::span<const std::uint32_t>())
        unseen_[object] = 1;
    ignored_.resize(unseen_.size());
    std::ranges::transform(unseen_, workspace_.passable, ignored_.begin(), std::logical_or());
    const std::string& storey = workspace_.project.storey;
    for (std::size_t object = 0; object < unseen_.size() && !storey.empty(); ++object)
        if (workspace_.scene.objects()[object].source->storey != storey)
            unseen_[object] = 1;
    sweeper_.ignore(ignored_);
}

void Viewer::updateProps() {
    props_.clear();
    playground_.addProps(pilot_.camera().eye, props_);
    if (driver_)
        playground_.looks.addDressed(driver_->solid(), driver_->pose().matrix(), props_);
}

void Viewer::drawBodyAndRoute(DebugDraw& draw, glm::vec3 eye) const {
    constexpr Ink kBodyInk{0.36f, 0.68f, 1, 0.9f};
    guide_.draw(draw);
    if (pilot_.options.pivot)
        drawMark(draw, *pilot_.options.pivot, 0.02f * glm::distance(eye, *pilot_.options.pivot), kBodyInk);
    const Probe body = pilot_.body();
    if (driver_ || interface_.tools.replay.frozen || !pilot_.options.thirdPerson ||
        glm::distance(eye, pilot_.camera().eye) < 2 * body.radius)
        return;
    if (const float step = workspace_.project.body.stepHeight; pilot_.telemetry.walking) {
        const glm::vec3 feet = body.position - (body.radius + step) * kUp;
        drawCircle(draw, feet, kUp, body.radius, kBodyInk);
        drawProbe(draw, {feet + 0.3f * body.radius * kUp, 0.3f * body.radius, step * kUp}, eye, kBodyInk);
    }
    drawProbe(draw, body, eye, kBodyInk);
}

void Viewer::draw() {
    const Stopwatch watch;
    framesDue_ = std::max(0, framesDue_ - 1);
    imgui_.beginFrame(interface_.theme(), preferences_.textScale);
    interface_.draw(
        {workspace_, preferences_, pilot_.options, pilot_.telemetry, tour_, playground_.options, playground_.readout,
         sweeper_, pilot_.camera(), currentView().camera, history_.canUndo(), history_.canRedo(), here(), sceneFile_,
         [this](Action action) { return keyNames(action, preferences_); }, automaticQuality_, progress().first,
         progress().second},
        requests_);
    updateIgnored();
    updateProps();
    const View view = currentView();
    ToolOptions& tools = interface_.tools;
    tools.pointed = tools.click == ClickTool::Measure ? pointToMeasure() : std::nullopt;
    tools.firstPoint = tools.click == ClickTool::Measure ? tools.firstPoint : std::nullopt;
    tools.growth.playing &= tools.growth.shown;
    const auto drawMore = [&](DebugDraw& overlay, DebugDraw& onTop) {
        drawBodyAndRoute(overlay, view.camera.eye);
        playground_.drawOverlays(overlay, onTop, view.camera.eye);
        if (driver_)
            driver_->draw(overlay, onTop);
    };
    const bool changed =
        sceneView_.update({view, preferences_.refineWhenStill, workspace_, interface_.overlays, interface_.contacts,
                           tools, pilot_.telemetry, pilot_.body().radius, drawMore});

    const glm::ivec2 corner = interface_.view().corner * glm::vec2(window_.pixels()) / glm::vec2(window_.size());
    sceneView_.renderer().present({corner.x, window_.pixels().y - corner.y - view.size.y}, view.size);
    ImGuiHost::endFrame();
    window_.swap();
    if (changed)
        pilot_.telemetry.frameMilliseconds.add(1000 * watch.seconds());
}

View Viewer::currentView() const {
    const glm::vec2 density = glm::vec2(window_.pixels()) / glm::vec2(window_.size());
    View view{.camera = pilot_.camera(),
              .size = glm::max(glm::ivec2(glm::ceil(interface_.view().size * density)), 1),
              .quality = preferences_.quality.value_or(automaticQuality_),
              .creases = preferences_.creases,
              .lineWidth = 1.5f * window_.scale() * density.x,
              .hidden = unseen_,
              .selected = worthTinting(workspace_.scene, workspace_.selection.object),
              .section = workspace_.project.section.planeIn(workspace_.scene),
              .props = props_,
              .propsRevision = playground_.revision() + drivenFrames_};
    // The ball around the eye that is free of walls. A point probe lets them come as close as they like at the sides.
    const MoveSettings& settings = pilot_.options.settings;
    const float radius = std::max(pilot_.body().radius, 1e-3f);
    float room = radius * (settings.fly.probe == ProbeKind::Ball ? 0.5f : 0.02f);
    if (settings.mode == MoveMode::Walk)
        room = std::clamp(0.6f * (settings.walk.height - settings.walk.eyeHeight), 0.02f * radius, 0.3f * radius);
    if (const std::optional<Obstacle>& obstacle = pilot_.telemetry.obstacle; obstacle && interface_.contacts.explain)
        view.culprit = worthTinting(workspace_.scene, workspace_.world->objectOf(obstacle->volume));
    if (const StepReplay& replay = interface_.tools.replay; replay.frozen) {
        const Probe& probe = pilot_.telemetry.steps[static_cast<std::size_t>(replay.back)].probe;
        view.camera.eye = probe.position + 0.5f * probe.axis;
        view.camera.turn(0.6f, -0.25f);
        view.camera = fromBehind(sweeper_, view.camera, 10 * radius, 0.9f * room);
    } else if (driver_)
        view.camera = fromBehind(sweeper_, view.camera, 3.5f * driver_->solid()->outerRadius, 0.9f * room);
    else if (pilot_.options.thirdPerson && !pilot_.options.pivot)
        view.camera = fromBehind(sweeper_, view.camera, 11 * radius, 0.9f * room);
    view.nearPlane = view.camera.nearWithin(0.9f * room, view.aspect());
    return view;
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

}  // namespace hullwalk
