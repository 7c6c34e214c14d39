#pragma once

#include "app/ui/ui_context.h"

namespace hullwalk {

/// What moves the camera, or that nothing can.
[[nodiscard]] std::string movementStatus(const Navigator& navigator);

/// How and where the camera moves, and the main keys if there is room.
void statusLine(const UiContext& ui, const Rectangle& place);

}  // namespace hullwalk
