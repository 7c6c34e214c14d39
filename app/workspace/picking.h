#pragma once

#include "app/workspace/workspace.h"

// What the pointer is on in the view, and what a click there does.

namespace hullwalk {

/// The point of the floor to walk to, a little off the surface.
[[nodiscard]] std::optional<glm::vec3> floorPointedAt(const Workspace& workspace);

/// The point of the real surface that a measurement would take, snapped to a corner if that is on.
[[nodiscard]] std::optional<glm::vec3> pointToMeasure(const Workspace& workspace);

/// By the chosen tool. To select, the first click takes the whole object and the next one the volume under the pointer.
/// A double click goes there.
void click(Workspace& workspace, bool isDouble);

}  // namespace hullwalk
