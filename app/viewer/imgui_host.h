#pragma once

#include <bitset>
#include <deque>

#include "app/ui/widgets/theme.h"
#include "app/viewer/window.h"
#include "core/base/stopwatch.h"

namespace hullwalk {

/// Runs Dear ImGui in the window. Version 1.86 sees only the state of keys and buttons at the start of each frame,
/// so a press and release within one slow frame would be lost; events wait here until a frame can show them.
class ImGuiHost {
public:
    explicit ImGuiHost(const Window& window);
    ~ImGuiHost();
    ImGuiHost(const ImGuiHost&) = delete;
    ImGuiHost& operator=(const ImGuiHost&) = delete;

    void queue(const Event& event) { pending_.push_back(event); }
    [[nodiscard]] bool hasPending() const { return !pending_.empty(); }

    /// Holds back all input for a few frames, in which a dialog that was just asked for opens and takes the focus.
    void waitForDialog();
    [[nodiscard]] bool isWaitingForDialog() const { return framesToWait_ > 0; }

    void beginFrame(Theme& theme, float textScale);

    /// Draws the panels over what is in the window.
    static void endFrame();

    /// Whether a text field or a dialog has the keys.
    [[nodiscard]] static bool wantsKeys();

    /// Whether a click there belongs to a panel, a menu or a dialog.
    [[nodiscard]] static bool covers(glm::vec2 point);

private:
    void feed();

    /// Returns whether the frame must end here, for ImGui to see the key as it now is.
    bool feedKey(const KeyEvent& event);

    const Window& window_;
    std::deque<Event> pending_;
    std::bitset<512> held_;  // by GLFW code
    int framesToWait_ = 0;
    Stopwatch sinceFrame_;
};

}  // namespace hullwalk
