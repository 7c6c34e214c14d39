#pragma once

#include "core/import/common/import.h"

namespace hullwalk {

/// Reads glTF 2, as text or binary. Returns false, and adds nothing, for a file of version 1.
[[nodiscard]] bool readGltf(Import& import);

/// Refuses a file whose header claims more than its size. `start` is its first bytes.
void checkGlbHeader(std::string_view start, std::uint64_t size, const Import& import);

}  // namespace hullwalk
