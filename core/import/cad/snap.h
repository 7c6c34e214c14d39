#pragma once

#include "core/import/cad/operand.h"

namespace hullwalk::cad {

/// How near a cutter's face must be to a face of its host to count as flush with it.
enum class Fit : std::uint8_t {
    Exact,  // 0.1 mm, so that a sheet made by a difference keeps its thickness
    Flush,  // 1 mm, and on curved faces as far as two sets of chords can differ; for openings and half-spaces
};

/// Closes the cutter, and moves its flush faces onto the host's, or through them, so that the cut leaves no skin.
[[nodiscard]] Shell snapped(Shell cutter, const Operand& host, Fit fit);

}  // namespace hullwalk::cad
