#pragma once

#include "core/import/common/import.h"

namespace hullwalk {

/// STL, as text or binary. Its normals are often wrong, and are not used.
void readStl(Import& import);

/// Refuses a file whose header claims more than its size or a limit allows. `start` is its first bytes.
void checkStlHeader(std::string_view start, std::uint64_t size, const Import& import);

}  // namespace hullwalk
