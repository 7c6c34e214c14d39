#pragma once

#include <string>
#include <string_view>

namespace hullwalk::ifc {

/// From the inside of a compacted ISO 10303-21 string to printable UTF-8. A backslash that begins no escape stays.
[[nodiscard]] std::string decodeStepString(std::string_view text);

}  // namespace hullwalk::ifc
