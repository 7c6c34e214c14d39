#pragma once

#include "core/import/cad/sweep.h"
#include "core/import/ifc/shapes/reading.h"

namespace hullwalk::ifc {

/// Of any IfcProfileDef. Only a composite one has several regions.
[[nodiscard]] std::vector<cad::Region> profileOf(const Value& profile, const Reading& in);

/// Each profile's regions, with corresponding points, so that one can change into the next.
[[nodiscard]] std::vector<std::vector<cad::Region>> matchedProfilesOf(std::span<const Value> profiles,
                                                                      const Reading& in);

/// About the origin.
[[nodiscard]] cad::Polyline ellipseOf(glm::dvec2 radii, const cad::Chords& chords);

}  // namespace hullwalk::ifc
