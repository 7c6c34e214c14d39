#pragma once

#include <span>
#include <string>
#include <vector>

namespace hullwalk::test {

/// One of our parsers. It may refuse the bytes with an Error, which `run` swallows; any other exception is a fault.
struct FuzzTarget {
    const char* name;
    void (*parse)(std::string_view bytes);
    std::vector<std::string> (*seeds)();  // inputs that it takes

    /// Returns whether it took them.
    [[nodiscard]] bool run(std::string_view bytes) const;
};

[[nodiscard]] std::span<const FuzzTarget> fuzzTargets();

}  // namespace hullwalk::test
