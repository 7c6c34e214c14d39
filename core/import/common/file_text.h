#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace hullwalk {

/// UTF-16 becomes UTF-8, and UTF-8 loses its byte-order mark. Other bytes stay as they are, so that binary data is
/// safe, and a name in an old code page still finds its file.
[[nodiscard]] std::string decodeText(std::string bytes);

/// As parseNumber, and also with a decimal comma, or as C runtimes on Windows print NaN and infinity.
[[nodiscard]] std::optional<double> parseFileNumber(std::string_view word);

[[nodiscard]] inline bool isBlank(char letter) {
    return letter == ' ' || letter == '\t';
}

/// Takes the first word off a line. It is empty at the end.
[[nodiscard]] inline std::string_view takeWord(std::string_view& line) {
    std::size_t start = 0;
    while (start < line.size() && isBlank(line[start]))
        ++start;
    std::size_t end = start;
    while (end < line.size() && !isBlank(line[end]))
        ++end;
    const std::string_view word = line.substr(start, end - start);
    line.remove_prefix(end);
    return word;
}

}  // namespace hullwalk
