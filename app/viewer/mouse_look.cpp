#include "app/viewer/mouse_look.h"

#include <utility>

namespace hullwalk {

void MouseLook::set(bool dragging, bool locked) {
    const bool wasLooking = isLooking();
    dragging_ = dragging;
    locked_ = locked;
    if (isLooking() == wasLooking)
        return;
    if (wasLooking) {
        warpedTo_.reset();
        device_.setPointerMode(PointerMode::Free);
        if (reportsPositions_)
            pointer_ = last_;
        else if (device_.canWarpPointer())
            device_.warpPointer(pointer_);
        return;
    }
    last_ = pointer_;
    reportsPositions_ = false;
    framesMoved_ = 0;
    device_.setPointerMode(device_.canWarpPointer() ? PointerMode::Hidden : PointerMode::Captured);
    if (device_.canWarpPointer()) {
        const glm::vec2 size = device_.size();
        warpedTo_ = glm::round(size * glm::mix(glm::vec2(0.1f), glm::vec2(0.9f), glm::lessThan(pointer_, 0.5f * size)));
        device_.warpPointer(*warpedTo_);
    }
}

glm::vec2 MouseLook::onPointer(glm::vec2 position) {
    if (!isLooking()) {
        pointer_ = position;
        return {};
    }
    if (position == warpedTo_)
        return {};  // the echo of the warp itself
    movedInFrame_ = true;
    if (warpedTo_ && glm::distance(position, *warpedTo_) < glm::distance(position, last_)) {
        last_ = *std::exchange(warpedTo_, std::nullopt);
        device_.setPointerMode(PointerMode::Captured);
    }
    return position - std::exchange(last_, position);
}

void MouseLook::endFrame() {
    // A mouse's motions from just before the warp may still arrive, so one frame does not settle it.
    constexpr int kFramesToTell = 3;
    if (std::exchange(movedInFrame_, false) && warpedTo_ && ++framesMoved_ == kFramesToTell) {
        warpedTo_.reset();
        reportsPositions_ = true;
    }
}

}  // namespace hullwalk
