#pragma once

#include <set>
#include <string>

#include "core/import/common/companions.h"

namespace hullwalk {

/// The material libraries that an OBJ file names, joined into one that Assimp reads rightly.
class MaterialLibraries {
public:
    MaterialLibraries(Import& import, CompanionFinder& finder) : import_(import), finder_(finder) {}

    /// `names` is what follows `mtllib`: one name, perhaps with spaces in it, or several.
    void add(std::string_view names);

    /// Notes a use, and returns the name as the joined library has it.
    [[nodiscard]] std::string use(std::string_view name);

    /// Warns of the materials that were used and never defined.
    [[nodiscard]] std::string finish();

private:
    [[nodiscard]] bool tryFile(std::string_view name);
    void addLine(std::string_view line);

    Import& import_;
    CompanionFinder& finder_;
    std::string text_;
    std::set<std::filesystem::path> read_;
    std::set<std::string> defined_;
    std::set<std::string> used_;
    bool anyMissing_ = false;
};

/// A line of an OBJ or MTL file, as its first word in lower case and the rest, without any comment.
/// A `#` within a name, as in "Material #25", starts none.
[[nodiscard]] std::pair<std::string, std::string_view> splitStatement(std::string_view line);

}  // namespace hullwalk
