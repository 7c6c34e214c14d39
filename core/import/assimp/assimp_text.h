#pragma once

#include <string>

namespace hullwalk {

/// A file's bytes as Assimp needs them: text in UTF-8 with line feeds, and numbers in XML in their plainest form.
[[nodiscard]] std::string tidiedForAssimp(std::string bytes);

}  // namespace hullwalk
