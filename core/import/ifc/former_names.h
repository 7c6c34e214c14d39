#pragma once

#include "core/import/ifc/step/value.h"

// Scene files of release 0.1.0 find an object by its name, and by its place among its namesakes, as that release read
// them.
namespace hullwalk::ifc {

/// What 0.1.0 called the product. It spelt some classes otherwise, and knew only some escapes.
[[nodiscard]] std::string formerNameOf(const Value& product);

/// False where 0.1.0 is known to have built nothing of the product, whose body has these items.
[[nodiscard]] bool wasBuilt(const Value& product, std::span<const Value> items);

/// Whether 0.1.0 made an object of this product, which is not solid.
[[nodiscard]] bool wasSolid(const Value& product);

}  // namespace hullwalk::ifc
