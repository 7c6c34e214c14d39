#pragma once

#include <optional>

#include "core/collision/sweeper.h"
#include "core/scene/camera.h"

namespace hullwalk {

/// A view from open space: at eye height above a floor, indoors where there is an indoors, towards a long view that
/// ends on something. Where there is nowhere to stand, it looks at the whole scene from outside.
[[nodiscard]] Camera findStart(const Sweeper& sweeper, float radius);

/// Level, from this very eye, in the direction in which most can be seen.
[[nodiscard]] Camera bestViewFrom(const Sweeper& sweeper, glm::vec3 eye);

/// The probe's own position if it is free, or else the nearest free one that a search within `reach` finds.
[[nodiscard]] std::optional<glm::vec3> nearestFreeSpot(const Sweeper& sweeper, const Probe& probe, float reach);

}  // namespace hullwalk
