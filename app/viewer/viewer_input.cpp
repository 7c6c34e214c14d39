// Where each event goes: to a shortcut, the panels or the camera.
#include "app/viewer/viewer.h"

#include <GLFW/glfw3.h>
#include <fmt/core.h>

namespace hullwalk {

void Viewer::handle(const Event& event) {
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
        pilot_.options.speed = std::clamp(pilot_.options.speed * std::pow(1.2f, wheel->turn.y), 1e-3f, 1e4f);
        interface_.notify(fmt::format("Speed {:.3g} m/s", pilot_.options.speed));
    }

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
    controls_.onKey(key);
    if (key.down)
        onCommandKey(key.key);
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
    } else if (control && letter == 'q') {
        requests_.quit = true;
    } else {
        return control;
    }
    controls_.setLocked(false);
    return true;
}

void Viewer::onCommandKey(int key) {
    VolumeOverlay& overlay = interface_.overlays.volumes;
    switch (key) {
        case GLFW_KEY_ESCAPE:
            if (controls_.isLocked())
                controls_.setLocked(false);
            else
                workspace_.selection = {};
            break;
        case GLFW_KEY_L:
            controls_.setLocked(!controls_.isLocked());
            interface_.notify(controls_.isLocked() ? "The mouse looks around; Esc frees it" : "");
            break;
        case GLFW_KEY_C:
            pilot_.options.collide = !pilot_.options.collide;
            interface_.notify(pilot_.options.collide ? "Collision on" : "Collision off");
            break;
        case GLFW_KEY_V: overlay = static_cast<VolumeOverlay>((static_cast<int>(overlay) + 1) % 3); break;
        case GLFW_KEY_F: requests_.frame = workspace_.scene.bounds(); break;
        case GLFW_KEY_HOME: requests_.goToStart = true; break;
        case GLFW_KEY_F2: preferences_.showPanels = !preferences_.showPanels; break;
        default: break;
    }
}

void Viewer::onButton(const ButtonEvent& button) {
    if (button.button == GLFW_MOUSE_BUTTON_RIGHT)
        controls_.setDragging(button.down && pointsAtView());
    if (button.button == GLFW_MOUSE_BUTTON_LEFT && button.down && pointsAtView()) {
        const std::optional<SweepHit> hit = pointedAt();
        workspace_.selection = hit ? Selection{workspace_.world->objectOf(hit->volume), hit->volume} : Selection();
    }
}

bool Viewer::pointsAtView() const {
    return controls_.isLooking() ||
           (interface_.view().contains(controls_.pointer()) && !ImGuiHost::covers(controls_.pointer()));
}

std::optional<SweepHit> Viewer::pointedAt() const {
    const View view = currentView();
    const glm::vec2 share = (controls_.pointer() - interface_.view().corner) / interface_.view().size;
    const glm::vec2 point = controls_.isLooking() ? glm::vec2(0) : glm::vec2(2 * share.x - 1, 1 - 2 * share.y);
    const Box& bounds = workspace_.world->octree().bounds();
    if (bounds.empty())
        return std::nullopt;
    const float reach = glm::distance(view.camera.eye, bounds.centre()) + bounds.diagonal();
    return sweeper_.sweep({view.camera.eye}, reach * view.camera.rayThrough(point, view.aspect()));
}

}  // namespace hullwalk
