// Where each event goes: to a shortcut, the panels or the camera.
#include "app/ui/panels/tours_panel.h"
#include "app/viewer/viewer.h"
#include "core/base/text.h"
#include "core/navigation/places.h"

#include <GLFW/glfw3.h>
#include <fmt/core.h>

namespace hullwalk {
namespace {

constexpr double kClickSeconds = 0.5;  // to the release, or to the second click

}  // namespace

void Viewer::handle(const Event& event) {
    if (const auto* key = std::get_if<KeyEvent>(&event); key != nullptr && key->down && interface_.rebinding) {
        if (key->key != GLFW_KEY_ESCAPE && key->key != GLFW_KEY_F1)
            bind(*interface_.rebinding, key->key, preferences_);
        interface_.rebinding.reset();
        return;
    }
    const bool wasLooking = controls_.isLooking();
    if (!wasLooking || std::holds_alternative<KeyEvent>(event) || std::holds_alternative<ButtonEvent>(event))
        imgui_.queue(event);

    if (const auto* key = std::get_if<KeyEvent>(&event)) {
        onKey(*key);
    } else if (const auto* button = std::get_if<ButtonEvent>(&event)) {
        onButton(*button);
    } else if (const auto* pointer = std::get_if<PointerEvent>(&event)) {
        controls_.onPointer(pointer->position);
    } else if (const auto* drop = std::get_if<DropEvent>(&event)) {
        (controls_.isShiftHeld() ? requests_.add : requests_.open) = drop->files;
    } else if (const auto* wheel = std::get_if<WheelEvent>(&event); wheel != nullptr && pointsAtView()) {
        onWheel(wheel->turn.y);
    } else if (const auto* text = std::get_if<TextEvent>(&event); text != nullptr && ImGuiHost::wantsKeys()) {
        std::string letter;
        appendUtf8(letter, text->character);
        interface_.theme().needLetters(letter);
    }
    requests_.quit |= std::holds_alternative<CloseEvent>(event);

    if (controls_.isLooking() != wasLooking) {
        window_.capturePointer(!wasLooking);
        // While the mouse looks around, no panel is under it.
        imgui_.queue(
            PointerEvent{wasLooking ? controls_.pointer() : interface_.view().corner + 0.5f * interface_.view().size});
    }
}

void Viewer::onKey(const KeyEvent& key) {
    if (key.down && (onShortcut(key) || ImGuiHost::wantsKeys() || imgui_.isWaitingForDialog()))
        return;
    requests_.cancelLoad |=
        key.down && key.key == GLFW_KEY_ESCAPE && loader_.progress() != nullptr && !controls_.isLooking();
    controls_.onKey(key);
    if (!key.down)
        return;
    if (const std::optional<Action> action = actionFor(key.key, preferences_))
        perform(*action);
    else if (key.key >= GLFW_KEY_1 && key.key <= GLFW_KEY_9)
        requests_.viewpoint = key.key - GLFW_KEY_1;
    else if (key.key == GLFW_KEY_ESCAPE)
        onEscape();
}

void Viewer::onEscape() {
    if (controls_.isLocked())
        controls_.setLocked(false);
    else if (interface_.tools.click != ClickTool::Select)
        interface_.tools.click = ClickTool::Select;
    else if (interface_.tools.replay.frozen)
        interface_.tools.replay = {};
    else if (driver_)
        leaveVehicle();
    else

        workspace_.selection = {};
}

bool Viewer::onShortcut(const KeyEvent& key) {
    const bool control = (key.modifiers & GLFW_MOD_CONTROL) != 0;
    // In a layout without Latin letters, the positions of the US one apply.
    const int letter = key.letter != 0 ? key.letter : key.key - GLFW_KEY_A + 'a';
    if (key.key == GLFW_KEY_F1) {
        interface_.toggleHelp();
    } else if (control && letter == 'o') {
        interface_.browseToOpen(preferences_, (key.modifiers & GLFW_MOD_SHIFT) != 0);
        imgui_.waitForDialog();
    } else if (control && letter == 's') {
        interface_.save(workspace_, (key.modifiers & GLFW_MOD_SHIFT) != 0 ? "" : sceneFile_, requests_);
        imgui_.waitForDialog();
    } else if (control && (letter == 'z' || letter == 'y') && !ImGuiHost::wantsKeys()) {
        (letter == 'y' || (key.modifiers & GLFW_MOD_SHIFT) != 0 ? requests_.redo : requests_.undo) = true;
    } else if (control && letter == 'q') {
        requests_.quit = true;
    } else {
        return control;
    }
    controls_.setLocked(false);
    return true;
}

void Viewer::perform(Action action) {
    MoveOptions& movement = pilot_.options;
    VolumeOverlay& overlay = interface_.overlays.volumes;
    framesDue_ = 2;
    switch (action) {
        case Action::Mode:
            requests_.mode = movement.mode() == CameraMode::Walk ? CameraMode::Fly : CameraMode::Walk;
            break;
        case Action::Orbit: requests_.mode = movement.pivot ? CameraMode::Fly : CameraMode::Orbit; break;
        case Action::ThirdPerson: movement.thirdPerson = !movement.thirdPerson; break;
        case Action::LockMouse:
            controls_.setLocked(!controls_.isLocked());
            interface_.notify(controls_.isLocked() ? "The mouse looks around; Esc frees it" : "");
            break;
        case Action::Collision:
            movement.collide = !movement.collide;
            interface_.notify(movement.collide ? "Collision on" : "Collision off");
            break;
        case Action::Passable:
            requests_.togglePassable = true;
            interface_.notify(workspace_.selection.object == kNone ? "Click an object first" : "");
            break;
        case Action::Overlay: overlay = static_cast<VolumeOverlay>((static_cast<int>(overlay) + 1) % 3); break;
        case Action::Frame: requests_.frame = workspace_.scene.bounds(); break;
        case Action::Start: requests_.goToStart = true; break;
        case Action::Viewpoint: interface_.notify("Kept as " + keepViewpoint(workspace_.project, here())); break;
        case Action::Play:
            tour_.route = tour_.route || workspace_.project.routes.empty() ? tour_.route : 0;
            tour_.togglePlay();
            interface_.notify(tour_.route ? "" : "Make a route first, in the Tours panel");
            break;
        case Action::Screenshot: saveScreenshot(); break;
        case Action::Panels: preferences_.showPanels = !preferences_.showPanels; break;
        case Action::Throw: requests_.bodies.throwBall = true; break;
        case Action::TakeMeThere: requests_.takeMeTo = floorPointedAt(); break;
        default: break;  // the rest are held, and Controls reads them
    }
}

void Viewer::onWheel(float turns) {
    if (pilot_.options.pivot) {
        controls_.onZoom(turns);
        return;
    }
    float& speed = pilot_.options.speed();
    speed = std::clamp(speed * std::pow(1.2f, turns), 1e-3f, pilot_.options.mode() == CameraMode::Walk ? 30.0f : 1e4f);
    interface_.notify(fmt::format("Speed {:.3g} m/s", speed));
}

void Viewer::onButton(const ButtonEvent& button) {
    if (button.button == GLFW_MOUSE_BUTTON_RIGHT)
        controls_.setDragging(button.down && pointsAtView());
    if (button.button == GLFW_MOUSE_BUTTON_LEFT && !button.down)
        playground_.release(sinceClick_.seconds() < kClickSeconds &&
                            glm::distance(clickedAt_, controls_.pointer()) < 6);
    if (button.button == GLFW_MOUSE_BUTTON_LEFT && button.down && pointsAtView())
        onClick();
}

void Viewer::onClick() {
    if (interface_.tools.click != ClickTool::Select) {
        if (interface_.tools.click == ClickTool::Measure)
            measure();
        else
            requests_.takeMeTo = floorPointedAt();
        return;
    }
    const std::optional<SweepHit> hit = seenUnderPointer();
    const bool quick = std::exchange(sinceClick_, {}).seconds() < kClickSeconds;
    const bool twice = glm::distance(std::exchange(clickedAt_, controls_.pointer()), controls_.pointer()) < 6 && quick;
    if (const Ray ray = pointerRay(); playground_.grab({ray.from, (hit ? hit->fraction : 1) * ray.displacement}))
        return;
    workspace_.selection =
        hit && !twice ? Selection{workspace_.world->objectOf(hit->volume), hit->volume} : Selection();
    if (hit && twice && pilot_.options.pivot)
        pilot_.options.pivot = hit->point;
    else if (hit && twice)
        goTo(eyeToVisit(sweeper_, pilot_.options.settings, *hit));
}

std::optional<SweepHit> Viewer::seenUnderPointer() const {
    // What is passable can still be picked.
    Sweeper visible(*workspace_.world);
    visible.ignore(unseen_);
    return pointedAt(visible);
}

std::optional<glm::vec3> Viewer::floorPointedAt() const {
    const std::optional<SweepHit> hit = seenUnderPointer();
    return hit ? std::optional(hit->point + 0.4f * workspace_.project.body.radius * hit->normal) : std::nullopt;
}

bool Viewer::pointsAtView() const {
    return controls_.isLooking() ||
           (interface_.view().contains(controls_.pointer()) && !ImGuiHost::covers(controls_.pointer()));
}

Ray Viewer::pointerRay() const {
    const View view = currentView();
    const glm::vec2 share = (controls_.pointer() - interface_.view().corner) / interface_.view().size;
    const glm::vec2 point =
        controls_.isLooking() || !pointsAtView() ? glm::vec2(0) : glm::vec2(2 * share.x - 1, 1 - 2 * share.y);
    const Box& bounds = workspace_.world->bounds();
    const float reach = bounds.empty() ? 1 : glm::distance(view.camera.eye, bounds.centre()) + bounds.diagonal();
    const glm::vec3 displacement = reach * view.camera.rayThrough(point, view.aspect());
    const float height = glm::dot(view.section, glm::vec4(view.camera.eye, 1));
    const float rise = glm::dot(glm::vec3(view.section), displacement);
    return {view.camera.eye + (height < 0 && rise > 0 ? -height / rise : 0) * displacement, displacement};
}

std::optional<SweepHit> Viewer::pointedAt(const Sweeper& sweeper) const {
    const Ray ray = pointerRay();
    return sweeper.sweep({ray.from}, ray.displacement);
}

}  // namespace hullwalk
