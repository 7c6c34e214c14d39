#pragma once

#include <optional>

#include "core/base/math.h"

namespace hullwalk {

enum class PointerMode : std::uint8_t {
    Free,
    Hidden,    // it still has a position, and stops at the screen's edges
    Captured,  // it has no bounds
};

/// What MouseLook needs of a window.
class PointerDevice {
public:
    virtual ~PointerDevice() = default;
    virtual void setPointerMode(PointerMode mode) = 0;
    virtual void warpPointer(glm::vec2 position) = 0;

    /// False where the desktop does not let programs move the pointer, and makes its motions relative itself.
    [[nodiscard]] virtual bool canWarpPointer() const = 0;
    [[nodiscard]] virtual glm::ivec2 size() const = 0;
};

/// Turns the pointer's positions into motion while the mouse looks around.
///
/// A mouse reports motion, and is best captured. A virtual machine's pointer, VNC or a tablet report positions, which a
/// captured pointer would take for huge motions. To tell them apart, the hidden pointer is first moved across the
/// window: a mouse goes on from there, and the others from where they were.
class MouseLook {
public:
    explicit MouseLook(PointerDevice& device) : device_(device) {}

    void setDragging(bool dragging) { set(dragging, locked_); }
    void setLocked(bool locked) { set(dragging_, locked); }

    /// Returns the motion to look by, which is none while it is not looking.
    [[nodiscard]] glm::vec2 onPointer(glm::vec2 position);

    /// Call after each frame's events.
    void endFrame();

    [[nodiscard]] bool isLocked() const { return locked_; }
    [[nodiscard]] bool isLooking() const { return dragging_ || locked_; }

    /// Where the pointer is, or was when the mouse began to look.
    [[nodiscard]] glm::vec2 pointer() const { return pointer_; }

private:
    void set(bool dragging, bool locked);

    PointerDevice& device_;
    bool dragging_ = false;
    bool locked_ = false;
    glm::vec2 pointer_{0};
    glm::vec2 last_{0};                  // while looking
    std::optional<glm::vec2> warpedTo_;  // until it is known which kind of pointer this is
    bool reportsPositions_ = false;
    bool movedInFrame_ = false;
    int framesMoved_ = 0;
};

}  // namespace hullwalk
