#pragma once

#include <array>
#include <span>
#include <vector>

#include "core/base/error.h"
#include "core/base/math.h"

// Solid modelling on triangles, in metres and in double precision. It knows no file format.
namespace hullwalk::cad {

using Point = glm::dvec3;
using Polyline = std::vector<Point>;

/// Indices of points around a face. The last is joined to the first.
using Loop = std::vector<std::uint32_t>;

/// sRGB and opacity, a byte each. Zero stands for no colour.
using Colour = std::uint32_t;

inline constexpr double kFullTurn = 2 * std::numbers::pi;

/// m; points nearer than this are one, and a point nearer than this to a plane lies on it.
inline constexpr double kCoincident = 1e-5;

/// A shape cannot be built. The message gives the cause as a clause, such as "a profile has no area".
class ShapeError : public Error {
public:
    using Error::Error;
};

/// An AABB. The default one is empty.
struct Extent {
    Point low{std::numeric_limits<double>::infinity()};
    Point high{-std::numeric_limits<double>::infinity()};

    void grow(const Extent& other) {
        low = {std::min(low.x, other.low.x), std::min(low.y, other.low.y), std::min(low.z, other.low.z)};
        high = {std::max(high.x, other.high.x), std::max(high.y, other.high.y), std::max(high.z, other.high.z)};
    }

    void grow(Point point) { grow(Extent{point, point}); }

    [[nodiscard]] Point centre() const { return 0.5 * (low + high); }
    [[nodiscard]] double diagonal() const { return low.x > high.x ? 0 : glm::length(high - low); }
    [[nodiscard]] Extent padded(double margin) const { return {low - margin, high + margin}; }

    [[nodiscard]] bool overlaps(const Extent& other) const {
        return low.x <= other.high.x && low.y <= other.high.y && low.z <= other.high.z && high.x >= other.low.x &&
               high.y >= other.low.y && high.z >= other.low.z;
    }
};

struct Facet {
    glm::uvec3 corners;  // anticlockwise from outside
    Colour colour = 0;
};

/// The boundary of a solid, or an open surface.
struct Shell {
    Polyline points;
    std::vector<Facet> facets;

    [[nodiscard]] std::array<Point, 3> cornersOf(const Facet& facet) const {
        return {points[facet.corners.x], points[facet.corners.y], points[facet.corners.z]};
    }

    /// Returns their indices.
    Loop addPoints(std::span<const Point> added);
};

[[nodiscard]] Extent extentOf(std::span<const Point> points);

/// The normal of a polygon, times its area. The polygon may be concave or bent.
[[nodiscard]] Point areaVector(std::span<const Point> polygon);

/// The unit vector. Throws ShapeError if there is none.
[[nodiscard]] Point directionOf(Point vector);

[[nodiscard]] inline bool coincide(Point a, Point b) {
    return lengthSquared(a - b) <= kCoincident * kCoincident;
}

/// A right-handed frame with this z axis, whose x axis is as near to `x` as can be, or any where that is along z.
[[nodiscard]] glm::dmat4 frameAt(Point origin, Point z, Point x);

void transform(std::span<Point> points, const glm::dmat4& matrix);

/// The outside stays outside in a mirror.
void transform(Shell& shell, const glm::dmat4& matrix);

void turnInsideOut(Shell& shell);

/// Turns a closed shell inside out if its facets face inwards.
void faceOutwards(Shell& shell);

void append(Shell& shell, const Shell& added);

/// Gives the colour to the facets that have none.
void paint(Shell& shell, Colour colour);

/// For each point, the index of the one that stands for all that coincide with it.
[[nodiscard]] std::vector<std::uint32_t> representativesOf(std::span<const Point> points);

/// Joins the points that coincide, and drops the facets that this collapses and the points that no facet uses.
/// Throws ShapeError if a point is not finite.
void weld(Shell& shell);

}  // namespace hullwalk::cad
