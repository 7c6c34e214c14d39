#pragma once

#include "core/scene/scene.h"

// IFC files from a shorthand, in which an entity is written where it is used:
//   <BLOCK(…)> is an IFCBLOCK; [1,2,3] is a point; {0,0,1} is a direction; @[1,2,3] and @[1,2] are unturned placements.

namespace hullwalk::test {

/// `sampleIfc`, whose wall has these items and this object placement. `more` holds further entities; one that begins
/// as in <#200=…> gets that id. The wall is #11, the unit assignment #3 and the unturned object placement #7.
[[nodiscard]] std::string ifcWith(const std::string& items, const std::string& more = "",
                                  const std::string& placement = "#7");

/// The last five attributes of an element that begins as in <BEAM('id',$,'name',$,$, and has these items.
[[nodiscard]] std::string ifcBody(const std::string& items, const std::string& placement = "#7");

/// An opening with these items in the entity that `host` refers to.
[[nodiscard]] std::string ifcOpening(const std::string& items, const std::string& host = "#11");

[[nodiscard]] std::string ifcBlock(glm::dvec3 low, glm::dvec3 high);

/// The faces of a box, as a list. Each has points of its own.
[[nodiscard]] std::string ifcBoxFaces(glm::dvec3 low, glm::dvec3 high, std::size_t faces = 6);

/// What a model's triangles come to, in metres and in IFC's axes.
struct Measures {
    std::vector<std::array<glm::dvec3, 3>> triangles;
    double volume = 0;  // negative if it is inside out
    double area = 0;
    double gap = 0;  // m²; the length of the sum of the faces' area vectors, which is zero for a closed surface
    glm::dvec3 low{kInfinity};
    glm::dvec3 high{-kInfinity};
};

[[nodiscard]] Measures measuresOf(const Model& model);

}  // namespace hullwalk::test
