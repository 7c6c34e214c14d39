#pragma once

#include <string>
#include <vector>

namespace hullwalk {

/// Those of our fonts that are installed. Each fills in the letters that those before it lack.
[[nodiscard]] std::vector<std::string> fontFiles();

}  // namespace hullwalk
