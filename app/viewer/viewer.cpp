#include "app/viewer/viewer.h"

#include "app/viewer/preferences_file.h"

namespace hullwalk {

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
    pilot_.options.fly.probe = launch_.probe;
    workspace_.volumeSettings = launch_.volumes;
    interface_.adopt(workspace_);

    if (launch_.files.empty())
        openDemo();
    else
        open(launch_.files, false);
    launch_.load = {.limits = launch_.load.limits};
    if (launch_.from || launch_.to) {
        arrival_.from = launch_.from;
        arrival_.to = launch_.to;
    }
}

void Viewer::run() {
    while (running_ && !window_.wantsToClose())
        frame();
    savePreferencesIfChanged();
}

void Viewer::frame() {
    constexpr int kSettlingFrames = 4;
    const bool busy = framesDue_ > 0 || pilot_.isMoving() || imgui_.hasPending();
    const bool animated = loader_.progress() != nullptr || sceneView_.wantsRefining();
    const bool notified = interface_.isNotifying();
    const std::vector<Event> events = window_.takeEvents(busy ? 0 : animated ? 0.08 : 0.25);
    const double seconds = std::exchange(sinceFrame_, {}).seconds();
    try {
        const auto advance = [&](double by, const Steering& steering) {
            if (!workspace_.sources.empty())
                pilot_.advance(by, steering, preferences_, workspace_.scene, sweeper_);
        };
        // The time spent waiting went by before the key that ended the wait.
        if (!busy)
            advance(seconds, {});
        for (const Event& event : events)
            handle(event);
        advance(busy ? seconds : kStepSeconds, controls_.take());
        carryOut(std::exchange(requests_, {}));
        if (std::optional<Loader::Loaded> loaded = loader_.poll())
            receive(std::move(*loaded));
    } catch (const std::bad_alloc&) {
        interface_.showError("there is not enough memory for that");
    } catch (const std::exception& error) {
        interface_.showError(error.what());
    }

    const bool ended = (animated && loader_.progress() == nullptr) || notified != interface_.isNotifying();
    if (!events.empty() || imgui_.hasPending() || interface_.theme().isStale() ||
        (ended && !sceneView_.wantsRefining()))
        framesDue_ = kSettlingFrames;
    if (framesDue_ > 0 || busy || animated)
        draw();
    else
        savePreferencesIfChanged();
}

void Viewer::draw() {
    const Stopwatch watch;
    framesDue_ = std::max(0, framesDue_ - 1);
    imgui_.beginFrame(interface_.theme(), preferences_.textScale);
    interface_.draw({workspace_, preferences_, pilot_.options, pilot_.telemetry, pilot_.camera().eye, automaticQuality_,
                     loader_.progress(), arrival_.title},
                    requests_);
    const View view = currentView();
    const bool changed = sceneView_.update({view, preferences_.refineWhenStill, workspace_, interface_.overlays,
                                            interface_.contacts, pilot_.telemetry, pilot_.options.fly.radius});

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
              .hidden = workspace_.hidden,
              .selected = workspace_.selection.object};
    // A point probe lets walls come as close as they like at the sides.
    const FlySettings& fly = pilot_.options.fly;
    view.nearPlane = view.camera.nearWithin(std::max(fly.radius, 1e-3f) * (fly.probe == ProbeKind::Ball ? 0.5f : 0.02f),
                                            view.aspect());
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
