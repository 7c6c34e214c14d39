#pragma once

#include <bitset>
#include <optional>

#include "app/ui/preferences.h"
#include "app/viewer/window.h"
#include "app/workspace/steering.h"

namespace hullwalk {

/// Keys are positions on the keyboard, so W A S D stay under the same fingers in any layout.
[[nodiscard]] std::vector<int> keysFor(Action action, const Preferences& preferences);
[[nodiscard]] std::optional<Action> actionFor(int key, const Preferences& preferences);

/// Makes it the action's only key, and takes it from any other action.
void bind(Action action, int key, Preferences& preferences);

/// What the action's keys are called in the user's layout.
[[nodiscard]] std::string keyNames(Action action, const Preferences& preferences, const Window& window);

/// Turns held keys, the mouse and a gamepad into steering.
class Controls {
public:
    /// A press that a panel has taken must not come here; a release always may.
    void onKey(const KeyEvent& event);

    /// `motion` is in window units, right and down.
    void onLook(glm::vec2 motion) { look_ += motion; }
    void onZoom(float turns) { zoom_ += turns; }

    /// Returns the command of a button that has just gone down, if any.
    [[nodiscard]] std::optional<Action> onGamepad(const Gamepad& pad);

    [[nodiscard]] bool isShiftHeld() const;

    /// A key that was tapped since the last call counts as held, so that no slow frame loses it.
    [[nodiscard]] Steering take(const Preferences& preferences);

private:
    std::bitset<Preferences::kKeyCodes> held_;
    std::bitset<Preferences::kKeyCodes> tapped_;
    glm::vec2 look_{0};
    float zoom_ = 0;
    Gamepad pad_;
};

}  // namespace hullwalk
