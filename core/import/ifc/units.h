#pragma once

#include "core/import/ifc/step/step_file.h"

namespace hullwalk::ifc {

/// Of an IfcNamedUnit of length or of angle, in metres or radians. Throws cad::ShapeError if it has none.
[[nodiscard]] double sizeOf(const Value& unit);

/// Such as "mm" or "W/m²/K". Empty for nothing.
[[nodiscard]] std::string symbolOf(const Value& unit);

/// The units that the project assigns.
class Units {
public:
    /// Throws cad::ShapeError if the assignment is damaged.
    explicit Units(const StepFile& file);

    /// For a quantity such as "LENGTH" or "PLANEANGLE". Nothing if there is none.
    [[nodiscard]] Value of(std::string_view quantity) const;

private:
    std::map<std::string_view, Value> assigned_;
};

}  // namespace hullwalk::ifc
