#pragma once

#include "core/import/cad/patch.h"

namespace hullwalk::cad {

/// The part of a curved surface within some rings of points on it, facing as the surface's normal does. The part lies
/// to the left of each ring, seen from that side; this matters only where a ring does not enclose one side. Without
/// rings it is the whole surface. Its edges stay on the rings' chords, so that neighbours meet it. Throws ShapeError
/// if a ring does not lie on the surface.
[[nodiscard]] Shell trimmedFace(const Patch& patch, std::span<const Polyline> rings, const Chords& chords);

}  // namespace hullwalk::cad
