#pragma once

#include "tests/support/ifc_text.h"

namespace hullwalk::test {

/// One kind of IFC geometry, with values that come from a formula.
struct IfcShape {
    std::string name;
    std::string text;  // of the whole file
    double size;       // a solid's volume, or a surface's area
    glm::dvec3 low;
    glm::dvec3 high;
    bool solid = true;
};

[[nodiscard]] std::vector<IfcShape> ifcProfiles();
[[nodiscard]] std::vector<IfcShape> ifcSolids();
[[nodiscard]] std::vector<IfcShape> ifcBoundaries();
[[nodiscard]] std::vector<IfcShape> ifcPlacements();

[[nodiscard]] inline std::vector<IfcShape> ifcShapes() {
    std::vector<IfcShape> all;
    for (const auto& group : {ifcProfiles(), ifcSolids(), ifcBoundaries(), ifcPlacements()})
        all.insert(all.end(), group.begin(), group.end());
    return all;
}

}  // namespace hullwalk::test
