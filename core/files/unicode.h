#pragma once

#include <string>
#include <string_view>

namespace hullwalk {

/// `encoding` is a name that ICU knows. What cannot be converted becomes U+FFFD.
[[nodiscard]] std::string toUtf8(std::string_view bytes, const char* encoding);

/// Takes the first character off `text`, which must not be empty. A byte that is not UTF-8 is read as Windows-1252.
[[nodiscard]] char32_t takeCharacter(std::string_view& text);

/// Text from a file, made safe to show and to write on one line: valid UTF-8 with no control characters.
[[nodiscard]] std::string printable(std::string_view text);

void appendUtf8(std::string& text, char32_t character);

}  // namespace hullwalk
