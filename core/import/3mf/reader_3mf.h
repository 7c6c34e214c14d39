#pragma once

#include "core/import/common/import.h"

namespace hullwalk {

/// The 3D Manufacturing Format, with its extensions for materials and for production. The package must be among the
/// import's packed files.
void read3mf(Import& import);

}  // namespace hullwalk
