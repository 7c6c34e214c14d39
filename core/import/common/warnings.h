#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace hullwalk {

/// What an import lost or had to guess. Repeats of one problem become one message that names the first few cases.
class Warnings {
public:
    void add(std::string_view message);

    /// `problem` reads before a list, as in "missing textures". `name` may be raw text from the file.
    void add(std::string_view problem, std::string_view name);

    [[nodiscard]] std::vector<std::string> messages() const;

private:
    struct Group {
        std::string problem;
        std::vector<std::string> names;
        std::size_t cases = 0;
    };

    [[nodiscard]] Group& groupOf(std::string_view problem);

    std::vector<Group> groups_;
};

}  // namespace hullwalk
