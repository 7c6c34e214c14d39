#pragma once

#include "core/scene/scene.h"

namespace hullwalk {

/// Of a shape that is equally dense throughout, in scene coordinates.
struct MassProperties {
    double volume = 0;  // m³; 0 if it encloses nothing, and the rest is then that of a thin sheet
    glm::dvec3 centre{0};
    glm::dmat3 inertia{0};  // m², around the centre; times the mass, this is the tensor of inertia
    double openShare = 0;   // of the area of a shape that has a volume; what is open beside that, and weighs nothing
};

/// Of all the objects but the colliders, taken as one mesh. They are exact for one closed part. Where there are
/// several, which may overlap or be cavities, they are summed along lines, to about 0.2 %.
[[nodiscard]] MassProperties massPropertiesOf(std::span<const SceneObject> objects);

}  // namespace hullwalk
