#pragma once

#include "core/import/ifc/shapes/reading.h"

namespace hullwalk::ifc {

/// Of a list of two or three numbers, as they stand.
[[nodiscard]] cad::Point coordinatesOf(const Value& list);

/// Of any IfcPoint or IfcVertexPoint.
[[nodiscard]] cad::Point pointOf(const Value& point, const Reading& in);

/// Of a list of IfcPoint.
[[nodiscard]] cad::Polyline pointsOf(const Value& list, const Reading& in);

/// Of an IfcCartesianPointList.
[[nodiscard]] cad::Polyline pointListOf(const Value& pointList, const Reading& in);

/// Of an IfcDirection; unit.
[[nodiscard]] cad::Point directionOr(const Value& direction, cad::Point absent);

/// Of any IfcPlacement. Nothing is the identity.
[[nodiscard]] glm::dmat4 frameOf(const Value& placement, const Reading& in);

/// Of an IfcCartesianTransformationOperator. Nothing is the identity.
[[nodiscard]] glm::dmat4 operatorOf(const Value& transformation, const Reading& in);

/// Without the matrix's translation.
[[nodiscard]] inline cad::Point turned(const glm::dmat4& matrix, cad::Point direction) {
    return glm::dmat3(matrix) * direction;
}

inline constexpr cad::Point kX(1, 0, 0);
inline constexpr cad::Point kY(0, 1, 0);
inline constexpr cad::Point kZ(0, 0, 1);

}  // namespace hullwalk::ifc
