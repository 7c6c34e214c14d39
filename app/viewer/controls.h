#pragma once

#include <bitset>
#include <optional>

#include "app/ui/preferences.h"
#include "app/viewer/window.h"

namespace hullwalk {

/// What the person wants of the camera in one frame.
struct Steering {
    glm::vec3 push{0};  // right, up and forward, each in [-1, 1]
    bool fast = false;
    glm::vec2 look{0};  // pixels that the mouse moved, right and down
    glm::vec2 turn{0};  // how far a stick is pushed, right and down
    float zoom = 0;     // turns of the wheel

    [[nodiscard]] bool isIdle() const {
        return push == glm::vec3(0) && look == glm::vec2(0) && turn == glm::vec2(0) && zoom == 0;
    }
};

/// Keys are positions on the keyboard, so W A S D stay under the same fingers in any layout.
[[nodiscard]] std::vector<int> keysFor(Action action, const Preferences& preferences);
[[nodiscard]] std::optional<Action> actionFor(int key, const Preferences& preferences);

/// Makes it the action's only key, and takes it from any other action.
void bind(Action action, int key, Preferences& preferences);

/// What the action's keys are called in the user's layout. GLFW must be running.
[[nodiscard]] std::string keyNames(Action action, const Preferences& preferences);

/// Turns held keys, the mouse and a gamepad into steering.
class Controls {
public:
    /// A press that a panel has taken must not come here; a release always may.
    void onKey(const KeyEvent& event);
    void onPointer(glm::vec2 position);
    void onZoom(float turns) { zoom_ += turns; }

    /// Returns the command of a button that has just gone down, if any.
    [[nodiscard]] std::optional<Action> onGamepad(const Gamepad& pad);

    void setDragging(bool dragging) { setLook(dragging, locked_); }
    void setLocked(bool locked) { setLook(dragging_, locked); }
    [[nodiscard]] bool isLocked() const { return locked_; }
    [[nodiscard]] bool isLooking() const { return dragging_ || locked_; }

    /// Where the pointer is, or was when the mouse began to look.
    [[nodiscard]] glm::vec2 pointer() const { return pointer_; }
    [[nodiscard]] bool isShiftHeld() const;

    /// A key that was tapped since the last call counts as held, so that no slow frame loses it.
    [[nodiscard]] Steering take(const Preferences& preferences);

private:
    void setLook(bool dragging, bool locked);

    std::bitset<Preferences::kKeyCodes> held_;
    std::bitset<Preferences::kKeyCodes> tapped_;
    bool dragging_ = false;
    bool locked_ = false;
    glm::vec2 pointer_{0};
    glm::vec2 lookPointer_{0};
    glm::vec2 look_{0};
    float zoom_ = 0;
    Gamepad pad_;
};

}  // namespace hullwalk
