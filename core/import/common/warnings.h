#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/scene/warning.h"

namespace hullwalk {

/// What an import lost or had to guess. Repeats of one problem become one message that names the first few cases.
class Warnings {
public:
    void add(WarningKind kind, std::string_view message);

    /// `problem` reads before a list, as in "missing textures". `name` may be raw text from the file.
    void add(WarningKind kind, std::string_view problem, std::string_view name);

    /// The same for a list that names every case, since each must be looked at.
    void addUnabridged(WarningKind kind, std::string_view problem, std::string_view name);

    [[nodiscard]] std::vector<Warning> all() const;

private:
    struct Group {
        WarningKind kind;
        std::string problem;
        std::vector<std::string> names;
        std::size_t cases = 0;
    };

    [[nodiscard]] Group& groupOf(WarningKind kind, std::string_view problem);

    std::vector<Group> groups_;
};

}  // namespace hullwalk
