#pragma once

#include "core/import/cad/patch.h"
#include "core/import/ifc/shapes/reading.h"

namespace hullwalk::ifc {

struct ParametricSurface {
    cad::Patch patch;
    glm::dvec2 units{1};  // of the patch's parameters, in each of the file's

    /// By the file's parameters.
    [[nodiscard]] cad::Point at(glm::dvec2 uv) const { return patch.exact(units * uv); }
};

/// Of an IfcSurface. One that has no ends is made to reach past the points in `near`.
[[nodiscard]] ParametricSurface surfaceOf(const Value& surface, std::span<const cad::Point> near, const Reading& in);

/// Of an IfcBoundedSurface, or of a swept one, as an item of its own.
[[nodiscard]] cad::Shell boundedSurfaceOf(const Value& surface, const Reading& in);

}  // namespace hullwalk::ifc
