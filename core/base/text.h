#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace hullwalk {

inline constexpr std::string_view kByteOrderMark = "\xEF\xBB\xBF";

/// Only A to Z change.
[[nodiscard]] std::string lowercase(std::string_view text);

[[nodiscard]] std::string_view trimmed(std::string_view text, std::string_view unwanted = " \t\r\n\v\f");

/// The pieces between the separators, without the empty ones.
[[nodiscard]] std::vector<std::string_view> split(std::string_view text, std::string_view separators = " \t");

/// Takes the first line off `text`, whether it ends in LF, CRLF or CR, and returns it without that end.
[[nodiscard]] std::string_view takeLine(std::string_view& text);

/// The whole text as a number, in any locale. "nan" and "inf" are numbers here.
[[nodiscard]] std::optional<double> parseNumber(std::string_view text);

}  // namespace hullwalk
