#pragma once

#include "core/import/common/import.h"

namespace hullwalk {

/// The surfaces of a text DXF file, with its blocks inserted. Each layer is one object.
void readDxf(Import& import);

}  // namespace hullwalk
