#pragma once

#include "core/import/common/import.h"

namespace hullwalk {

/// Sets the import's format from the file's first bytes and its name. For an archive, the import's file becomes the
/// model in it. Refuses at once what is known to be unreadable, or cannot hold what its header claims.
void identify(Import& import);

/// Whether the name ends as a model's does, or an archive's.
[[nodiscard]] bool looksLikeModel(const std::filesystem::path& file);

}  // namespace hullwalk
