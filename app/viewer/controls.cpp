#include "app/viewer/controls.h"

#include <GLFW/glfw3.h>

#include <utility>

namespace hullwalk {

void Controls::onKey(const KeyEvent& event) {
    const auto key = static_cast<std::size_t>(event.key);
    held_[key] = event.down;
    tapped_[key] = tapped_[key] || event.down;
}

void Controls::onPointer(glm::vec2 position) {
    if (isLooking())
        look_ += position - std::exchange(lookPointer_, position);
    else
        pointer_ = position;
}

void Controls::setLook(bool dragging, bool locked) {
    if (!isLooking())
        lookPointer_ = pointer_;
    dragging_ = dragging;
    locked_ = locked;
}

bool Controls::isShiftHeld() const {
    return held_[GLFW_KEY_LEFT_SHIFT] || held_[GLFW_KEY_RIGHT_SHIFT];
}

Steering Controls::take() {
    const std::bitset<kKeys> keys = held_ | std::exchange(tapped_, {});
    const auto either = [&](std::size_t a, std::size_t b) { return keys[a] || keys[b] ? 1.0f : 0.0f; };
    return {{either(GLFW_KEY_D, GLFW_KEY_RIGHT) - either(GLFW_KEY_A, GLFW_KEY_LEFT),
             either(GLFW_KEY_E, GLFW_KEY_PAGE_UP) - either(GLFW_KEY_Q, GLFW_KEY_PAGE_DOWN),
             either(GLFW_KEY_W, GLFW_KEY_UP) - either(GLFW_KEY_S, GLFW_KEY_DOWN)},
            isShiftHeld(),
            std::exchange(look_, {})};
}

}  // namespace hullwalk
