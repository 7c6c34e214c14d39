#pragma once

#include "core/import/ifc/shapes/reading.h"

namespace hullwalk::ifc {

/// Of a list of IfcFace, whether flat or on a curved surface. A face that cannot be built is left out, and the cause
/// is put in `unbuilt`.
[[nodiscard]] cad::Shell facesOf(std::span<const Value> faces, const Reading& in, std::string& unbuilt);

/// Of an IfcTriangulatedFaceSet, an IfcTriangulatedIrregularNetwork or an IfcPolygonalFaceSet.
[[nodiscard]] cad::Shell faceSetOf(const Value& set, const Reading& in);

}  // namespace hullwalk::ifc
