#pragma once

#include <cstdint>
#include <string>

namespace hullwalk {

enum class WarningKind : std::uint8_t {
    LeftOut,      // the file has something that the model lacks
    Damaged,      // the file breaks its format's rules, or ends early
    MissingFile,  // another file that it names could not be read, and may be there the next time
    Guessed,      // the file does not say, so something was assumed
    Inexact,      // it is there, but not quite as the file describes it
};

/// Where a model may differ from its file. Code goes by the kind; the text is for people.
struct Warning {
    WarningKind kind = WarningKind::LeftOut;
    std::string text;
};

}  // namespace hullwalk
