#pragma once

#include "core/import/common/import.h"

namespace hullwalk {

/// Reads IFC2x3, IFC4 and IFC4X3, as plain text or zipped. Each element with a body is one object.
void readIfc(Import& import);

}  // namespace hullwalk
