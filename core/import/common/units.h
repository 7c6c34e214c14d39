#pragma once

#include <array>
#include <string_view>

namespace hullwalk {

/// In metres. 3MF and AMF name units alike, and both mean millimetres if they name none.
[[nodiscard]] inline double unitOfPrint(std::string_view name) {
    constexpr std::array<std::pair<std::string_view, double>, 6> kNamed{
        {{"micron", 1e-6}, {"centimeter", 0.01}, {"inch", 0.0254}, {"foot", 0.3048}, {"feet", 0.3048}, {"meter", 1}}};
    for (const auto& [known, metres] : kNamed)
        if (name == known)
            return metres;
    return 0.001;
}

}  // namespace hullwalk
