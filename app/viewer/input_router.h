#pragma once

#include "app/ui/interface.h"
#include "app/viewer/controls.h"
#include "app/viewer/imgui_host.h"

namespace hullwalk {

/// Sends each event where it belongs: to a shortcut, the panels or the camera.
class InputRouter {
public:
    InputRouter(Window& window, ImGuiHost& imgui, Interface& interface, Workspace& workspace, Preferences& preferences)
        : imgui_(imgui), interface_(interface), workspace_(workspace), preferences_(preferences), look_(window) {}

    /// Handles one frame's events and the gamepad, and returns how the person steers.
    [[nodiscard]] Steering route(std::span<const Event> events, const Gamepad& pad);

    /// Tells the workspace where the view and the pointer are.
    void updateViewport();

    /// For a dialog.
    void freePointer();

    [[nodiscard]] bool takeScreenshotWish() { return std::exchange(wantsScreenshot_, false); }

private:
    void handle(const Event& event);
    void onKey(const KeyEvent& key);
    void onEscape();
    [[nodiscard]] bool onShortcut(const KeyEvent& key);
    void perform(Action action);
    void keepViewpoint();
    void onButton(const ButtonEvent& button);
    void onWheel(float turns);
    void onDrop(const DropEvent& drop);
    [[nodiscard]] bool pointsAtView() const;

    ImGuiHost& imgui_;
    Interface& interface_;
    Workspace& workspace_;
    Preferences& preferences_;
    Controls controls_;
    MouseLook look_;
    Stopwatch sinceClick_;
    glm::vec2 clickedAt_{-100};
    bool wantsScreenshot_ = false;
};

}  // namespace hullwalk
