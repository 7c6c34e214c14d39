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

/// Takes the first character off `text`, which must not be empty. A byte that is not UTF-8 is read as Windows-1252.
[[nodiscard]] char32_t takeCharacter(std::string_view& text);

/// Text from a file, made safe to show and to write on one line: valid UTF-8 with no control characters.
[[nodiscard]] std::string printable(std::string_view text);

void appendUtf8(std::string& text, char32_t character);

}  // namespace hullwalk
