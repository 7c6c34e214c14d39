#pragma once

#include "tests/support/promises.h"

namespace hullwalk::test {

/// The swept plane test in plain doubles, one plane and one edge at a time, over all volumes with no octree.
/// Returns the fraction of the sweep that the probe gets. The probe must start clear of the volumes.
[[nodiscard]] float scalarSweep(std::span<const Polytope> volumes, const Sweep& sweep);

}  // namespace hullwalk::test
