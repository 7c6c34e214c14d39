#pragma once

#include <filesystem>
#include <optional>
#include <string>

namespace hullwalk {

/// At most `maxBytes` of the first entry whose name ends in `extension`. Empty if the file is no ZIP archive, or
/// has no such entry. Throws LoadError if the entry is damaged.
[[nodiscard]] std::optional<std::string> readFromArchive(const std::filesystem::path& file, std::string_view extension,
                                                         std::uint64_t maxBytes);

}  // namespace hullwalk
