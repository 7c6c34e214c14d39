#pragma once

#include <map>
#include <string>
#include <vector>

#include "core/import/common/import.h"

namespace hullwalk {

/// One `#id = TYPE(arguments)` of an IFC file, with no space outside its strings and only ASCII within them.
struct StepEntity {
    std::string type;  // in capitals
    std::string arguments;
};

/// The text of an IFC file, which follows ISO 10303-21, as entities that can be rewritten.
class StepFile {
public:
    /// Refuses a file that is not STEP, or is cut off.
    StepFile(std::string_view text, const Import& import);

    std::string schema;
    std::map<int, StepEntity> entities;

    /// `reference` is as in "#12". Throws Error if there is no such entity.
    [[nodiscard]] const StepEntity& at(std::string_view reference) const;

    /// Returns its reference.
    [[nodiscard]] std::string add(std::string type, std::string arguments);

    [[nodiscard]] std::string text() const;

private:
    void addStatement(std::string_view statement);
};

/// The items of a list in brackets, apart at its top-level commas. A type may stand before it; "$" has none.
[[nodiscard]] std::vector<std::string_view> stepItems(std::string_view list);

}  // namespace hullwalk
