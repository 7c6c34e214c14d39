#pragma once

#include "core/import/common/import.h"

namespace hullwalk {

/// Wavefront OBJ, with its material libraries. Each run of faces in one object and group is an object.
void readObj(Import& import);

}  // namespace hullwalk
