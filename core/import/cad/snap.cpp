#include "core/import/cad/snap.h"

#include "core/import/cad/curve.h"
#include "core/import/cad/fill.h"

namespace hullwalk::cad {
namespace {

/// How far the farthest of the corners is from the plane of the host's facet.
double gapTo(const Operand& host, std::uint32_t facet, std::span<const Point> corners) {
    const Point origin = host.shell().cornersOf(host.shell().facets[facet])[0];
    double gap = 0;
    for (const Point& corner : corners)
        gap = std::max(gap, std::abs(glm::dot(corner - origin, host.normalOf(facet))));
    return gap;
}

/// The host's facet whose plane is nearest to all the corners, if it is within reach.
std::uint32_t flushFacet(const Operand& host, std::span<const Point> corners, Point normal, double reach) {
    std::uint32_t nearest = kNone;
    host.index().overlapping(extentOf(corners).padded(reach), [&](std::uint32_t facet) {
        if (std::abs(glm::dot(host.normalOf(facet), normal)) < 0.9999)
            return;
        if (const double gap = gapTo(host, facet, corners); gap < reach) {
            reach = gap;
            nearest = facet;
        }
    });
    return nearest;
}

/// Whether the facet and one of the host's are different chords of one curved face.
bool followsCurvedFace(const Operand& host, std::span<const Point> corners, Point normal) {
    const Point centre = (corners[0] + corners[1] + corners[2]) / 3.0;
    bool follows = false;
    host.index().overlapping(Extent{centre, centre}.padded(kChordError), [&](std::uint32_t facet) {
        const double cosine = glm::dot(host.normalOf(facet), normal);
        follows |= cosine > 0.95 && cosine < 1 - 1e-12 && gapTo(host, facet, corners) < 5 * kChordError &&
                   std::abs(host.crossing(facet, centre, normal).value_or(1)) < 1.1 * kChordError;
    });
    return follows;
}

}  // namespace

Shell snapped(Shell cutter, const Operand& host, Fit fit) {
    weld(cutter);
    closeHoles(cutter);
    faceOutwards(cutter);
    Polyline moves(cutter.points.size(), Point(0));
    for (const Facet& facet : cutter.facets) {
        const std::array<Point, 3> corners = cutter.cornersOf(facet);
        const Point normal = unitOr(areaVector(corners), Point(0));
        const std::uint32_t flush = flushFacet(host, corners, normal, fit == Fit::Flush ? 1e-3 : 1e-4);
        const bool isParallel = flush != kNone && std::abs(glm::dot(host.normalOf(flush), normal)) > 1 - 1e-8;
        const bool isCurved = fit == Fit::Flush && !isParallel && followsCurvedFace(host, corners, normal);
        for (int corner = 0; corner < 3 && (isCurved || flush != kNone); ++corner) {
            Point& move = moves[facet.corners[corner]];
            if (isCurved) {
                move += normal * std::max(0.0, 2 * kChordError - glm::dot(move, normal));
            } else if (glm::length(move) < kChordError) {
                const Point offPlane =
                    cutter.points[facet.corners[corner]] + move - host.shell().cornersOf(host.shell().facets[flush])[0];
                move -= host.normalOf(flush) * glm::dot(offPlane, host.normalOf(flush));
            }
        }
    }
    for (std::size_t point = 0; point < moves.size(); ++point)
        cutter.points[point] += moves[point];
    return cutter;
}

}  // namespace hullwalk::cad
