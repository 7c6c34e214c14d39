#pragma once

#include "core/import/common/import.h"

namespace hullwalk {

/// The general reader, for every format that has none of its own.
void readWithAssimp(Import& import);

/// `extension` is in lower case, with its dot.
[[nodiscard]] bool assimpKnows(const std::string& extension);

}  // namespace hullwalk
