#pragma once

#include <optional>

#include "app/ui/interface.h"
#include "app/viewer/camera_controller.h"
#include "app/viewer/file_watch.h"
#include "app/viewer/history.h"
#include "app/viewer/imgui_host.h"
#include "app/viewer/launch.h"
#include "app/viewer/loader.h"
#include "app/viewer/playground.h"
#include "app/viewer/route_preview.h"
#include "app/viewer/scene_view.h"
#include "app/viewer/task.h"
#include "app/viewer/vehicle_controller.h"

namespace hullwalk {

/// The frame loop: events go to the panels or the camera, and the panels' requests to the loader.
class Viewer {
public:
    explicit Viewer(Launch launch);

    /// Until the person quits.
    void run();

private:
    /// What to do when the running load is done.
    struct PendingLoad {
        std::string title;
        std::optional<Demo> demo;
        bool isNewScene = true;
        bool keepsCamera = true;                   // in a scene that is not new
        bool amends = false;                       // it is no edit of its own, to be undone
        std::vector<std::filesystem::path> stale;  // to be read again
        std::vector<std::filesystem::path> opened;
        std::optional<Maze> maze;
        ProjectFlags flags;
        std::optional<glm::dvec3> from;
        std::optional<glm::dvec3> to;
    };

    /// What a job that ran beside the frame loop leaves for that loop to do.
    using Finish = std::function<void()>;

    void frame();
    void takeInput(double seconds, std::span<const Event> events, bool busy);
    void advance(double seconds, const Steering& steering);
    void draw();
    void drawBodyAndRoute(DebugDraw& draw, glm::vec3 eye) const;
    [[nodiscard]] View currentView() const;
    void updateIgnored();
    void updateProps();
    void finishJobs();

    /// Of the job that is shown; null if none runs.
    [[nodiscard]] std::pair<const Progress*, std::string> progress() const;
    void savePreferencesIfChanged();

    // In viewer_input.cpp.
    void handle(const Event& event);
    void onKey(const KeyEvent& key);
    void onEscape();
    [[nodiscard]] bool onShortcut(const KeyEvent& key);
    void perform(Action action);
    void onButton(const ButtonEvent& button);
    void onWheel(float turns);
    [[nodiscard]] bool pointsAtView() const;

    void onClick();
    [[nodiscard]] std::optional<SweepHit> seenUnderPointer() const;
    [[nodiscard]] std::optional<glm::vec3> floorPointedAt() const;

    /// Through the pointer, or the middle of the view if the pointer is elsewhere. It begins where the section plane
    /// lets things be seen.
    [[nodiscard]] Ray pointerRay() const;
    [[nodiscard]] std::optional<SweepHit> pointedAt(const Sweeper& sweeper) const;

    // In viewer_requests.cpp.
    void carryOut(Requests requests);
    void carryOutMoves(const Requests& requests);
    void jumpTo(const Camera& camera, MoveMode mode);
    void goTo(std::optional<glm::vec3> eye);
    void changeMode(CameraMode mode);
    void togglePassable(std::uint32_t object);
    [[nodiscard]] Viewpoint here() const;

    // In viewer_bodies.cpp.
    void carryOutBodyRequests(const BodyRequests& requests);
    void makeSolid(std::span<const std::uint32_t> chosen, bool asVehicle);
    void leaveVehicle();
    [[nodiscard]] Playground::Pusher pusher();

    /// As far in front of the camera as a ball of this radius gets, up to the distance.
    [[nodiscard]] glm::vec3 spotAhead(float radius, float distance) const;

    // In viewer_inquiries.cpp.
    void carryOutInquiries(const Requests& requests);
    void carryOutExports(const Requests& requests);
    void followReach();
    void takeMeTo(glm::vec3 point);

    /// The work runs on another thread, and must not touch the viewer. It is given up if the workspace is replaced.
    void inquire(std::string title, std::function<Finish(Progress&)> work);

    // In viewer_volumes.cpp.
    void startClustering();
    void startMerging();

    /// Keeps the draft around the camera. Returns whether the camera may move meanwhile.
    [[nodiscard]] bool followPreview();

    void swapWorld(std::shared_ptr<const CollisionWorld> world, std::optional<Box> previewed);
    void forgetVolumes();

    // In viewer_edits.cpp.
    /// Once a frame: notes edits, reloads changed files and keeps the reach up to date.
    void keepUp();
    void restore(Edits edits);
    void measure();
    [[nodiscard]] std::optional<glm::vec3> pointToMeasure() const;

    // In viewer_files.cpp.
    void carryOutFileRequests(const Requests& requests);
    void changeScene(const Requests& requests);
    void open(std::span<const std::filesystem::path> files, const ProjectFlags& flags);
    void openDemo(Demo demo, ProjectFlags flags);
    void load(Project project, PendingLoad arrival);
    void receive(Loaded loaded);
    void beginScene();
    void beginDemo(Demo demo);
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
    std::vector<std::uint8_t> unseen_;   // hidden, filtered out, or away as the vehicle
    std::vector<std::uint8_t> ignored_;  // hidden, passable, or the vehicle
    std::filesystem::path sceneFile_;    // empty until there is one
    std::string savedEdits_;
    std::optional<Requests> postponed_;  // until the edits are saved or given up
    std::shared_ptr<Cache> cache_ = std::make_shared<Cache>(cacheFor(launch_.flags));
    Task<Loaded> loader_;
    Task<Finish> merging_;
    Task<Finish> previewing_;
    bool previewIsMerged_ = false;
    Task<Finish> clustering_;
    Task<Finish> inquiry_;
    Task<Finish> mapping_;
    Task<Finish> writing_;
    std::optional<std::pair<WalkSettings, std::vector<std::uint8_t>>> reachAsked_;  // the body, and what is ignored
    History history_;
    FileWatch watch_;
    PendingLoad arrival_;
    Camera start_;

    Controls controls_;
    CameraController pilot_;
    RoutePreview guide_;
    TourState tour_;
    TourState errand_;  // along a way on foot
    RouteCurve errandCurve_{{}, false};
    Playground playground_;
    std::unique_ptr<VehicleController> driver_;
    std::shared_ptr<const Solid> ownSolid_;  // the camera's, to push with
    std::vector<PropBatch> props_;
    std::uint64_t drivenFrames_ = 0;
    Stopwatch sinceClick_;
    glm::vec2 clickedAt_{-100};
    bool hasGamepad_ = false;
    Requests requests_;
    Stopwatch sinceFrame_;
    int framesDue_ = 1;  // ImGui needs a few frames to settle after any change
    bool running_ = true;
};

}  // namespace hullwalk
