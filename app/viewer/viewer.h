#pragma once

#include <optional>

#include "app/ui/interface.h"
#include "app/viewer/imgui_host.h"
#include "app/viewer/launch.h"
#include "app/viewer/loader.h"
#include "app/viewer/pilot.h"
#include "app/viewer/scene_view.h"

namespace hullwalk {

/// The frame loop: events go to the panels or the camera, and the panels' requests to the loader.
class Viewer {
public:
    explicit Viewer(Launch launch);

    /// Until the person quits.
    void run();

private:
    /// What to do when the running load is done.
    struct Arrival {
        std::string title;
        bool keepsCamera = false;
        std::vector<std::filesystem::path> opened;
        std::optional<glm::dvec3> from;
        std::optional<glm::dvec3> to;
    };

    void frame();
    void draw();
    [[nodiscard]] View currentView() const;
    void savePreferencesIfChanged();

    // In viewer_input.cpp.
    void handle(const Event& event);
    void onKey(const KeyEvent& key);
    [[nodiscard]] bool onShortcut(const KeyEvent& key);
    void onCommandKey(int key);
    void onButton(const ButtonEvent& button);
    [[nodiscard]] bool pointsAtView() const;
    [[nodiscard]] std::optional<SweepHit> pointedAt() const;

    // In viewer_requests.cpp.
    void carryOut(const Requests& requests);
    void open(std::span<const std::filesystem::path> files, bool add);
    void openDemo();
    void receive(Loader::Loaded loaded);

    Launch launch_;
    Window window_;
    ImGuiHost imgui_{window_};
    SceneView sceneView_;
    Interface interface_;
    Preferences preferences_;
    Preferences saved_;
    Quality automaticQuality_;

    Workspace workspace_;
    Sweeper sweeper_{*workspace_.world};
    Loader loader_;
    Arrival arrival_;
    Camera start_;

    Controls controls_;
    Pilot pilot_;
    Requests requests_;
    Stopwatch sinceFrame_;
    int framesDue_ = 1;  // ImGui needs a few frames to settle after any change
    bool running_ = true;
};

}  // namespace hullwalk
