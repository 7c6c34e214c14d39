#pragma once

#include <optional>

#include "app/ui/interface.h"
#include "app/viewer/guide.h"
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
        bool isNewScene = true;
        bool keepsCamera = true;  // in a scene that is not new
        std::vector<std::filesystem::path> opened;
        std::optional<Maze> maze;
        ProjectFlags flags;
        std::optional<glm::dvec3> from;
        std::optional<glm::dvec3> to;
    };

    void frame();
    void advance(double seconds, const Steering& steering);
    void draw();
    void drawBodyAndRoute(DebugDraw& draw, glm::vec3 eye) const;
    [[nodiscard]] View currentView() const;
    void updateIgnored();
    void savePreferencesIfChanged();

    // In viewer_input.cpp.
    void handle(const Event& event);
    void onKey(const KeyEvent& key);
    [[nodiscard]] bool onShortcut(const KeyEvent& key);
    void perform(Action action);
    void onButton(const ButtonEvent& button);
    void onWheel(float turns);
    [[nodiscard]] bool pointsAtView() const;

    /// Under the pointer, or in the middle of the view if the pointer is elsewhere.
    [[nodiscard]] std::optional<SweepHit> pointedAt(const Sweeper& sweeper) const;

    // In viewer_requests.cpp.
    void carryOut(Requests requests);
    void carryOutMoves(const Requests& requests);
    void jumpTo(const Camera& camera, MoveMode mode);
    void goTo(std::optional<glm::vec3> eye);
    void changeMode(CameraMode mode);
    void togglePassable(std::uint32_t object);
    [[nodiscard]] Viewpoint here() const;

    // In viewer_files.cpp.
    void carryOutFileRequests(const Requests& requests);
    void changeScene(const Requests& requests);
    void open(std::span<const std::filesystem::path> files, const ProjectFlags& flags);
    void openDemo(const ProjectFlags& flags);
    void load(Project project, Arrival arrival);
    void receive(Loader::Loaded loaded);
    void beginScene();
    void fitToScene();
    [[nodiscard]] std::string edits() const;
    [[nodiscard]] bool hasUnsavedEdits() const;
    void noteSaved(const std::filesystem::path& file);
    void showTitle(const std::filesystem::path& file);
    void saveScreenshot();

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
    std::vector<std::uint8_t> ignored_;  // hidden or passable
    std::filesystem::path sceneFile_;    // empty until there is one
    std::string savedEdits_;
    std::optional<Requests> postponed_;  // until the edits are saved or given up
    Loader loader_;
    Arrival arrival_;
    Camera start_;

    Controls controls_;
    Pilot pilot_;
    Guide guide_;
    TourState tour_;
    Stopwatch sinceClick_;
    glm::vec2 clickedAt_{-100};
    bool hasGamepad_ = false;
    Requests requests_;
    Stopwatch sinceFrame_;
    int framesDue_ = 1;  // ImGui needs a few frames to settle after any change
    bool running_ = true;
};

}  // namespace hullwalk
