#pragma once

#include <functional>

#include "core/import/cad/shell.h"

namespace hullwalk::cad {

/// m; how far a chord may lie from its curve. It leaves room for rounding below the 2 mm that the manual promises.
inline constexpr double kChordError = 0.0019;

/// How finely curves are divided.
struct Chords {
    double error = kChordError;  // m
    double leastRadius = 0;      // m; a tighter bend gets as many chords as one of this radius

    /// For an arc of this angle in radians. A circle has at least twelve, so that thin bars look round. Throws
    /// ShapeError if they would be millions.
    [[nodiscard]] std::uint32_t countFor(double radius, double angle) const;
};

/// A bounded curve and its chords.
struct Curve {
    Polyline points;                     // at least two
    std::vector<double> parameters;      // one for each point, never falling
    std::function<Point(double)> exact;  // empty if the chords are the curve
    std::function<double(double)> roll;  // radians about the tangent, as a railway's cant gives; empty for none
    bool byLength = false;               // the parameter is the distance along it, in plan for an alignment

    [[nodiscard]] double first() const { return parameters.front(); }
    [[nodiscard]] double last() const { return parameters.back(); }
    [[nodiscard]] bool isClosed() const { return coincide(points.front(), points.back()); }

    /// Beyond its ends, it goes on along its tangents.
    [[nodiscard]] Point at(double parameter) const;

    /// Unit. At a corner, that of the part before it.
    [[nodiscard]] Point tangentAt(double parameter) const;

    [[nodiscard]] double parameterNear(Point point) const;
    [[nodiscard]] double parameterAtLength(double length) const;
};

/// Its parameter counts the points, from 0. Throws ShapeError if there are fewer than two.
[[nodiscard]] Curve curveThrough(Polyline points);

/// A smooth function between each two of the rising `knots`, divided until the chords fit.
[[nodiscard]] Curve sampled(std::function<Point(double)> exact, std::span<const double> knots, const Chords& chords);

/// Of the ellipse with these semi-axes in the frame's x and y, from one angle to the other, in either direction.
/// Its parameter is the angle covered, divided by `angleUnit`.
[[nodiscard]] Curve ellipticArc(const glm::dmat4& frame, glm::dvec2 radii, double from, double to, double angleUnit,
                                const Chords& chords);

/// Its parameter runs from 0 to 1. Three points on a line give that line.
[[nodiscard]] Curve arcThrough(Point from, Point through, Point to, const Chords& chords);

/// The part between two parameters, backwards if `to` is the less. Its own parameter starts at 0.
[[nodiscard]] Curve partOf(const Curve& curve, double from, double to);

/// The same in a given direction, which on a closed curve may lead past its ends, or once around.
[[nodiscard]] Curve trimmed(const Curve& curve, double from, double to, bool forwards);

[[nodiscard]] inline Curve reversed(const Curve& curve) {
    return partOf(curve, curve.last(), curve.first());
}

/// One after another, with their parameters added up from 0. A chord bridges any gap.
[[nodiscard]] Curve joined(std::vector<Curve> pieces);

/// The points that differ from the one before. A ring also loses a last point that repeats its first.
[[nodiscard]] Polyline withoutRepeats(std::span<const Point> points, bool ring);

/// Moved to the left, as seen from where `up` points, with mitred corners.
[[nodiscard]] Polyline offset(const Curve& curve, double distance, Point up);

struct RoundCorner {
    Point point;
    double radius = 0;  // of its fillet, which shrinks where the edges are too short for it
};

[[nodiscard]] Polyline filleted(std::span<const RoundCorner> corners, bool ring, const Chords& chords);

}  // namespace hullwalk::cad
