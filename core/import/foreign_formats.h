#pragma once

#include "core/import/common/import.h"

// Formats that cannot be read. A sound file in one of them is refused by name, with the way out.
namespace hullwalk {

/// `start` is the file's first bytes, and `text` the same as trimmed text in lower case.
void refuseForeignFormat(std::string_view start, std::string_view text, const Import& import);

/// By the name's ending alone. The file is the import's, or one in its archive.
void refuseForeignName(const std::filesystem::path& file, const Import& import);

}  // namespace hullwalk
