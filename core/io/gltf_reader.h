#pragma once

#include "core/io/import.h"

namespace hullwalk {

/// Reads glTF 2, as text or binary. Returns false, and adds nothing, for a file of version 1.
[[nodiscard]] bool readGltf(Import& import);

}  // namespace hullwalk
