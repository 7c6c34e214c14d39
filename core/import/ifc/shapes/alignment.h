#pragma once

#include "core/import/ifc/shapes/reading.h"

// The curves of roads and railways, which IFC4X3 measures by distance.
namespace hullwalk::ifc {

/// Also an IfcPolynomialCurve, which has no ends either.
[[nodiscard]] bool isSpiral(const Value& curve);

/// Between two of its own parameters.
[[nodiscard]] cad::Curve spiralBetween(const Value& spiral, double from, double to, const Reading& in);

[[nodiscard]] cad::Curve curveSegmentOf(const Value& segment, const Reading& in);

/// Of an IfcGradientCurve, an IfcSegmentedReferenceCurve or an IfcOffsetCurveByDistances.
[[nodiscard]] cad::Curve alignmentCurveOf(const Value& curve, const Reading& in);

/// On the curve, with x along it and y to its left. y is level, unless the curve has cant.
[[nodiscard]] glm::dmat4 frameOn(const cad::Curve& curve, double parameter);

/// Where an IfcPointByDistanceExpression lies along the curve.
[[nodiscard]] double parameterAlong(const Value& point, const cad::Curve& curve, const Reading& in);

/// Its offsets, in the axes of `frameOn`.
[[nodiscard]] cad::Point offsetsOf(const Value& point, const Reading& in);

/// At such a point, with the axes of `frameOn`.
[[nodiscard]] glm::dmat4 frameAlong(const Value& point, const Reading& in);

}  // namespace hullwalk::ifc
