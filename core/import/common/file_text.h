#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace hullwalk {

/// UTF-16, with or without a byte-order mark, becomes UTF-8, and UTF-8 loses its mark. Other bytes stay as they are.
[[nodiscard]] std::string decodeText(std::string bytes);

/// As parseNumber, and also with a decimal comma, or as C runtimes on Windows print NaN and infinity.
[[nodiscard]] std::optional<double> parseFileNumber(std::string_view word);

}  // namespace hullwalk
