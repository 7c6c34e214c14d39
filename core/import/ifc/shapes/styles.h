#pragma once

#include "core/import/ifc/shapes/reading.h"

namespace hullwalk::ifc {

/// From sRGB in [0, 1]. The opacity is raised to where a pane can still be seen, since it collides.
[[nodiscard]] cad::Colour packColour(glm::dvec3 colour, double opacity);

[[nodiscard]] Material materialOf(cad::Colour colour);

/// The colour that surface styles give each item, face and material, by its index.
[[nodiscard]] std::vector<cad::Colour> coloursOf(const StepFile& file, Warnings& warnings);

/// The IfcIndexedColourMap of each face set, by its index.
[[nodiscard]] std::unordered_map<std::uint32_t, Value> colourMapsOf(const StepFile& file);

}  // namespace hullwalk::ifc
