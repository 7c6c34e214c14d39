#pragma once

#include "core/import/common/import.h"

namespace hullwalk {

/// STEP or IGES, by the import's format, with the names, colours and instances of its assemblies.
void readCad(Import& import);

}  // namespace hullwalk
