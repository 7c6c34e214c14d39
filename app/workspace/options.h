#pragma once

#include <optional>
#include <string>

#include "app/workspace/body_options.h"
#include "app/workspace/demos.h"
#include "app/workspace/workspace.h"
#include "core/export/export_volumes.h"
#include "core/motion/mover.h"

namespace hullwalk {

enum class VolumeOverlay : std::uint8_t { None, Outlines, Solids };

/// What is drawn over the scene and stays put.
struct OverlayOptions {
    VolumeOverlay volumes = VolumeOverlay::None;
    bool nearbyOnly = true;
    float nearby = 4;  // m
    bool octree = false;
    int octreeDepth = 2;
    bool reach = false;
    bool gaps = false;

    bool operator==(const OverlayOptions&) const = default;
};

/// What is drawn of the last step.
struct ContactOptions {
    bool contacts = true;
    bool candidates = false;
    bool explain = true;

    bool operator==(const ContactOptions&) const = default;
};

/// What a click in the view does.
enum class ClickTool : std::uint8_t { Select, Measure, TakeMeThere };

struct GrowthReplay {
    bool shown = false;  // while its panel is
    bool playing = false;
    float vertices = 0;  // that are in
};

struct StepReplay {
    bool frozen = false;
    int back = 0;             // steps before the latest
    VolumeId volume = kNone;  // whose planes are listed

    /// The chosen volume if the step tested it, or else the likeliest to be of interest.
    [[nodiscard]] VolumeId volumeIn(const RecordedStep& step) const {
        if (std::ranges::count(step.candidates, volume) > 0)
            return volume;
        if (!step.contacts.all().empty())
            return step.contacts.all()[0].volume;
        return step.candidates.empty() ? kNone : step.candidates[0];
    }
};

struct ToolOptions {
    ClickTool click = ClickTool::Select;
    bool snap = true;
    std::optional<glm::vec3> firstPoint;  // of a measurement
    std::optional<glm::vec3> pointed;     // while measuring, the point that a click would take
    GrowthReplay growth;
    StepReplay replay;
};

enum class CameraMode : std::uint8_t { Fly, Walk, Orbit };
inline constexpr std::array<const char*, 3> kCameraModeNames{"fly", "walk", "orbit"};

struct MoveOptions {
    MoveSettings settings;           // its body is a copy of the project's
    std::optional<glm::vec3> pivot;  // while orbiting, which is flying around it
    bool collide = true;
    bool thirdPerson = false;
    float flySpeed = 2;      // m/s
    float walkSpeed = 1.6f;  // m/s

    [[nodiscard]] CameraMode mode() const { return pivot ? CameraMode::Orbit : static_cast<CameraMode>(settings.mode); }
    [[nodiscard]] float& speed() { return settings.mode == MoveMode::Walk ? walkSpeed : flySpeed; }
};

/// The route that is being edited or played.
struct TourState {
    std::optional<std::size_t> route;
    bool recording = false;
    bool playing = false;
    float distance = 0;                // m along it
    bool jumped = false;               // the camera has yet to be put there
    float length = 0;                  // m
    std::vector<std::string> blocked;  // a line for each stretch

    void togglePlay() {
        playing = jumped = !playing;
        recording = false;
        distance = playing && distance >= length ? 0 : distance;
    }
};

/// What the panels and keys ask of the viewer in one frame.
struct Requests {
    // In place of the scene, or of the viewer.
    std::vector<std::filesystem::path> open;
    std::optional<Demo> openDemo;
    std::optional<Maze> newMaze;
    bool quit = false;
    bool discard = false;  // go on with one of those, though edits are lost

    std::vector<std::filesystem::path> add;
    bool addAsColliders = false;
    std::optional<std::vector<ProjectModel>> reload;  // the scene's models, some gone or to be read another way
    std::optional<VolumeSettings> rebuild;
    bool mazePainted = false;
    bool togglePassable = false;  // of the selected object
    bool cancelLoad = false;
    std::optional<std::filesystem::path> saveScene;
    std::optional<std::filesystem::path> saveMaze;

    std::optional<CameraMode> mode;
    std::optional<Box> frame;
    std::optional<std::size_t> viewpoint;
    std::optional<glm::vec3> goTo;
    bool goToStart = false;
    std::optional<glm::vec3> lookAt;  // from some free spot near it

    BodyRequests bodies;
    bool findClashes = false;
    bool audit = false;
    std::optional<std::uint32_t> compare;  // an object, or kNone for the scene
    bool reachFromHere = false;
    std::optional<glm::vec3> takeMeTo;
    bool browseForPlan = false;
    std::optional<std::filesystem::path> savePlan;
    std::optional<std::filesystem::path> exportTo;
    std::optional<std::uint32_t> makePassable;
    bool undo = false;
    bool redo = false;

    [[nodiscard]] bool leavesTheScene() const { return !open.empty() || openDemo || newMaze || quit; }
    [[nodiscard]] bool changesTheScene() const { return !add.empty() || reload || rebuild || mazePainted; }
    [[nodiscard]] bool needsAllVolumes() const {
        return findClashes || audit || compare || takeMeTo || exportTo || bodies.throwBall || bodies.stack ||
               !bodies.drop.empty() || !bodies.drive.empty();
    }
};

}  // namespace hullwalk
