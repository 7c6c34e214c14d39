#pragma once

#include <bitset>

#include "app/viewer/window.h"

namespace hullwalk {

/// What the person wants of the camera in one frame.
struct Steering {
    glm::vec3 push{0};  // right, up and forward, each in [-1, 1]
    bool fast = false;
    glm::vec2 look{0};  // pixels that the mouse moved, right and down
};

/// Turns held keys and the mouse into steering.
class Controls {
public:
    /// A press that a panel has taken must not come here; a release always may.
    void onKey(const KeyEvent& event);
    void onPointer(glm::vec2 position);

    void setDragging(bool dragging) { setLook(dragging, locked_); }
    void setLocked(bool locked) { setLook(dragging_, locked); }
    [[nodiscard]] bool isLocked() const { return locked_; }
    [[nodiscard]] bool isLooking() const { return dragging_ || locked_; }

    /// Where the pointer is, or was when the mouse began to look.
    [[nodiscard]] glm::vec2 pointer() const { return pointer_; }
    [[nodiscard]] bool isShiftHeld() const;

    /// A key that was tapped since the last call counts as held, so that no slow frame loses it.
    [[nodiscard]] Steering take();

private:
    static constexpr std::size_t kKeys = 512;

    void setLook(bool dragging, bool locked);

    std::bitset<kKeys> held_;
    std::bitset<kKeys> tapped_;
    bool dragging_ = false;
    bool locked_ = false;
    glm::vec2 pointer_{0};
    glm::vec2 lookPointer_{0};
    glm::vec2 look_{0};
};

}  // namespace hullwalk
