#pragma once

#include "core/import/ifc/step/step_file.h"

namespace hullwalk::ifc {

/// As the schema spells it, such as "IfcWallStandardCase". One that no edition has gets only a first capital.
[[nodiscard]] std::string classOf(const Value& entity);

/// Every IfcProduct, in the order of their ids. An unknown class counts if it has a product's shape.
[[nodiscard]] std::vector<Value> productsOf(const StepFile& file);

/// False for rooms, voids, provisions, annotations and other things that have a shape but no matter. `type` is its
/// IfcTypeObject, or nothing.
[[nodiscard]] bool isSolid(const Value& product, const Value& type);

/// For an element that no style or material gives a colour.
[[nodiscard]] cad::Colour usualColourOf(const Value& product);

}  // namespace hullwalk::ifc
