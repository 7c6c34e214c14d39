#pragma once

#include "core/import/cad/spline.h"
#include "core/import/ifc/shapes/reading.h"

namespace hullwalk::ifc {

/// Of any IfcCurve, with the parameters that the schema gives it. A line has those from 0 to 1, and goes on beyond.
[[nodiscard]] cad::Curve curveOf(const Value& curve, const Reading& in);

/// Of any IfcEdge, from its first vertex to its last.
[[nodiscard]] cad::Curve edgeOf(const Value& edge, const Reading& in);

/// The path of a sweep, between its StartParam and EndParam.
[[nodiscard]] cad::Curve directrixOf(const Value& curve, const Value& start, const Value& end, const Reading& in);

/// From a B-spline's degree, multiplicities and distinct knots.
[[nodiscard]] cad::SplineBasis splineBasisOf(const Value& degree, const Value& multiplicities, const Value& knots,
                                             std::size_t controlPoints);

/// Each point times its weight, and then the weight. Without weights, all are 1.
[[nodiscard]] std::vector<glm::dvec4> controlPointsOf(const Value& points, const Value& weights, const Reading& in);

}  // namespace hullwalk::ifc
