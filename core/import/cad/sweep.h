#pragma once

#include "core/import/cad/curve.h"

namespace hullwalk::cad {

/// One piece of a cross-section. The shells below are closed and face outwards if it is filled.
struct Region {
    std::vector<Polyline> outlines;  // the outer one, and then the holes; no point is repeated
    bool filled = true;              // otherwise it is only its lines
    bool closed = true;              // each outline is a ring
};

/// In the xy-plane. Drops repeated points, and makes the outer ring run anticlockwise and the holes clockwise.
/// Throws ShapeError if the outer one has fewer than three points.
[[nodiscard]] Region regionWithin(std::vector<Polyline> rings);

[[nodiscard]] Region placed(Region region, const glm::dmat4& matrix);

/// How far it reaches from the origin.
[[nodiscard]] double reachOf(const Region& region);

/// Adds points until the two have the same number on each outline. Throws ShapeError if their holes differ in number.
void match(Region& a, Region& b);

/// Between two matched regions.
[[nodiscard]] Region blended(Region a, const Region& b, double share);

/// Joins matched sections by straight lines, and caps the ends unless they meet.
[[nodiscard]] Shell loft(std::span<const Region> sections, const Chords& chords);

[[nodiscard]] Shell extrude(const Region& region, Point way);

/// Turns `start` about the axis by an angle in radians, while it changes into the matched `end`.
[[nodiscard]] Shell revolve(const Region& start, const Region& end, Point origin, Point axis, double angle,
                            const Chords& chords);

/// The direction that a section's x axis comes nearest to, from the path's parameter and point there.
using Reference = std::function<Point(double, Point)>;

/// Moves the region along the path, at right angles to it and with mitred corners. Without a reference, it turns no
/// more than it must.
[[nodiscard]] Shell sweep(const Region& region, const Curve& path, const Reference& reference, const Chords& chords);

}  // namespace hullwalk::cad
