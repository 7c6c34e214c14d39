// What the panels and keys ask of the camera and the scene.
#include "app/viewer/viewer.h"

#include <utility>

#include "core/navigation/places.h"
#include "core/navigation/start.h"

namespace hullwalk {

void Viewer::carryOut(Requests requests) {
    if (std::exchange(requests.discard, false) && postponed_)
        requests = *std::exchange(postponed_, std::nullopt);
    else if (requests.leavesTheScene() && hasUnsavedEdits()) {
        postponed_ = std::move(requests);
        controls_.setLocked(false);
        window_.capturePointer(false);
        interface_.askToSave();
        return;
    }
    running_ &= !requests.quit;
    carryOutFileRequests(requests);
    if (workspace_.project.models.empty())
        return;
    carryOutMoves(requests);
    if (!workspace_.previewed) {
        carryOutBodyRequests(requests.bodies);
        carryOutInquiries(requests);
    } else if (requests.needsAllVolumes()) {
        interface_.notify(merging_.progress() != nullptr
                              ? "That needs all the volumes; try again when they are merged"
                              : "That needs all the volumes; press Rebuild in the Volumes panel");
    }
    if (requests.undo || requests.redo) {
        if (loader_.progress() == nullptr)
            history_.note(workspace_);
        if (requests.undo ? history_.canUndo() : history_.canRedo())
            restore(requests.undo ? history_.undo() : history_.redo());
        else
            interface_.notify(requests.undo ? "Nothing to undo" : "Nothing to redo");
    }
    if (requests.makePassable && workspace_.passable[*requests.makePassable] == 0)
        togglePassable(*requests.makePassable);
    if (requests.togglePassable && workspace_.selection.object != kNone)
        togglePassable(workspace_.selection.object);
}

void Viewer::carryOutMoves(const Requests& requests) {
    const MoveSettings& settings = pilot_.options.settings;
    if (requests.mode)
        changeMode(*requests.mode);
    if (requests.goToStart)
        jumpTo(start_, settings.mode);
    if (requests.viewpoint && *requests.viewpoint < workspace_.project.viewpoints.size()) {
        const Viewpoint& viewpoint = workspace_.project.viewpoints[*requests.viewpoint];
        Camera camera;
        camera.lookAt(viewpoint.forward);
        camera.eye = workspace_.scene.fromWorld(viewpoint.eye);
        jumpTo(camera, viewpoint.mode);
        interface_.notify(viewpoint.name);
    }
    if (requests.frame && !requests.frame->empty()) {
        Camera camera = pilot_.camera();
        camera.pitch = std::min(camera.pitch, overview(*requests.frame, 1).pitch);
        camera.frame(*requests.frame, currentView().aspect());
        jumpTo(camera, MoveMode::Fly);
        pilot_.free(sweeper_);
    }
    if (requests.lookAt) {
        leaveVehicle();
        jumpTo(viewOf(sweeper_, *requests.lookAt, settings.fly.radius), MoveMode::Fly);
    }
    if (requests.goTo)
        goTo(settings.mode == MoveMode::Walk
                 ? standingNear(sweeper_, settings.walk, *requests.goTo)
                 : nearestFreeSpot(sweeper_, {*requests.goTo, settings.fly.radius}, 4 * settings.fly.radius));
}

void Viewer::jumpTo(const Camera& camera, MoveMode mode) {
    tour_.playing = errand_.playing = false;
    pilot_.options.pivot.reset();
    pilot_.options.settings.mode = mode;
    pilot_.place(camera);
}

void Viewer::goTo(std::optional<glm::vec3> eye) {
    Camera camera = pilot_.camera();
    camera.eye = eye.value_or(camera.eye);
    if (eye)
        jumpTo(camera, pilot_.options.settings.mode);
    else
        interface_.notify("There is no room for you there");
}

void Viewer::changeMode(CameraMode mode) {
    if (driver_) {
        pilot_.options.settings.mode = mode == CameraMode::Walk ? MoveMode::Walk : MoveMode::Fly;
        interface_.notify(mode == CameraMode::Walk ? "The vehicle keeps to the ground" : "The vehicle flies");
        return;
    }
    const std::optional<SweepHit> hit = pointedAt(sweeper_);
    const Camera camera = pilot_.camera();
    const WalkSettings& body = workspace_.project.body;
    if (mode == CameraMode::Walk && !standingNear(sweeper_, body, camera.eye)) {
        // There is no ground below, so the walk begins at what is looked at, or else at the start.
        const std::optional<glm::vec3> eye =
            hit ? eyeToVisit(sweeper_, {MoveMode::Walk, {}, body}, *hit) : std::nullopt;
        jumpTo(eye ? Camera{*eye, camera.yaw} : start_, MoveMode::Walk);
    } else {
        jumpTo(camera, mode == CameraMode::Walk ? MoveMode::Walk : MoveMode::Fly);
    }
    pilot_.free(sweeper_);
    if (mode == CameraMode::Orbit)
        pilot_.options.pivot = hit ? hit->point : workspace_.scene.bounds().centre();
    constexpr std::array kNotices{"Flying", "Walking", "Orbiting; double-click to choose another point"};
    interface_.notify(kNotices[static_cast<std::size_t>(mode)]);
}

void Viewer::togglePassable(std::uint32_t object) {
    const PassRule rule = ruleFor(workspace_.scene, object, workspace_.passable[object] == 0);
    std::vector<PassRule>& rules = workspace_.project.passRules;
    std::erase_if(rules, [&](const PassRule& other) {
        return other.pattern == rule.pattern && other.occurrence == rule.occurrence;
    });
    workspace_.applyPassRules();
    if ((workspace_.passable[object] != 0) != rule.passable)
        rules.push_back(rule);
    workspace_.applyPassRules();
    interface_.notify(rule.pattern + (rule.passable ? " is passable" : " is solid"));
}

Viewpoint Viewer::here() const {
    return {.eye = workspace_.scene.toWorld(pilot_.exactCamera().eye),
            .forward = pilot_.camera().forward(),
            .mode = pilot_.options.settings.mode};
}

}  // namespace hullwalk
