#pragma once

#include "core/import/common/import.h"

namespace hullwalk {

/// A PLY mesh in any of its three encodings, with colours and texture coordinates on its vertices or on its faces.
void readPly(Import& import);

}  // namespace hullwalk
