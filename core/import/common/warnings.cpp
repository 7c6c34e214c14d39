#include "core/import/common/warnings.h"

#include <fmt/format.h>

#include <algorithm>

#include "core/files/unicode.h"

namespace hullwalk {

Warnings::Group& Warnings::groupOf(WarningKind kind, std::string_view problem) {
    const auto known =
        std::find_if(groups_.begin(), groups_.end(), [&](const Group& group) { return group.problem == problem; });
    return known != groups_.end() ? *known : groups_.emplace_back(Group{kind, std::string(problem), {}});
}

void Warnings::add(WarningKind kind, std::string_view message) {
    (void)groupOf(kind, message);
}

void Warnings::add(WarningKind kind, std::string_view problem, std::string_view name) {
    constexpr std::size_t kMostNames = 10;
    constexpr std::size_t kLongestName = 200;
    Group& group = groupOf(kind, problem);
    std::string shown = printable(name.substr(0, kLongestName));
    if (std::find(group.names.begin(), group.names.end(), shown) != group.names.end())
        return;
    ++group.cases;
    if (group.names.size() < kMostNames)
        group.names.push_back(std::move(shown));
}

void Warnings::addUnabridged(WarningKind kind, std::string_view problem, std::string_view name) {
    Group& group = groupOf(kind, problem);
    ++group.cases;
    group.names.push_back(printable(name));
}

std::vector<Warning> Warnings::all() const {
    std::vector<Warning> warnings;
    for (const Group& group : groups_) {
        std::string message = printable(group.problem);
        if (group.cases > 1)
            message += fmt::format(" ({})", group.cases);
        if (group.cases > 0)
            message += fmt::format(": {}", fmt::join(group.names, ", "));
        if (group.cases > group.names.size())
            message += fmt::format(" and {} more", group.cases - group.names.size());
        warnings.push_back({group.kind, std::move(message)});
    }
    return warnings;
}

}  // namespace hullwalk
