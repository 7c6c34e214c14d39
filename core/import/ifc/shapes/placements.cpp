#include "core/import/ifc/shapes/placements.h"

#include "core/import/ifc/shapes/curves.h"
#include "core/import/ifc/shapes/frames.h"

namespace hullwalk::ifc {
namespace {

using cad::Point;

/// A grid's axis in its own sense, moved to its left.
cad::Polyline axisLine(const Value& axis, double offset, const Reading& in) {
    const cad::Curve curve = curveOf(axis[1], in.finer(0.1));
    return cad::offset(axis[2].isNotFalse() ? curve : cad::reversed(curve), offset, kZ);
}

/// At an IfcVirtualGridIntersection, with x along its first axis. Axes that stop short of each other are extended.
glm::dmat4 crossingOf(const Value& intersection, const Reading& in) {
    if (!intersection.is("VIRTUALGRIDINTERSECTION"))
        throwUnexpected(intersection, "a crossing of grid axes");
    const Value offsets = intersection[1];
    const cad::Polyline first = axisLine(intersection[0][0], in.lengthOr(offsets[0], 0), in);
    const cad::Polyline second = axisLine(intersection[0][1], in.lengthOr(offsets[1], 0), in);
    double leastMiss = std::numeric_limits<double>::infinity();
    std::optional<glm::dmat4> best;
    for (std::size_t a = 1; a < first.size(); ++a) {
        for (std::size_t b = 1; b < second.size(); ++b) {
            const Point along = first[a] - first[a - 1];
            const Point across = second[b] - second[b - 1];
            const Point between = second[b - 1] - first[a - 1];
            const glm::dvec2 shares =
                glm::dvec2(glm::cross(between, across).z, glm::cross(between, along).z) / glm::cross(along, across).z;
            const glm::dvec2 beyond = glm::abs(shares - glm::clamp(shares, 0.0, 1.0));
            if (const double miss = beyond.x * glm::length(along) + beyond.y * glm::length(across); miss < leastMiss) {
                leastMiss = miss;
                best = cad::frameAt(first[a - 1] + shares.x * along + in.lengthOr(offsets[2], 0) * kZ, kZ, along);
            }
        }
    }
    if (!best)
        throw cad::ShapeError("two grid axes do not cross");
    return *best;
}

glm::dmat4 onGrid(const Value& placement, const Reading& in) {
    // IFC4X3 put PlacementRelTo before the other attributes.
    const std::size_t first = placement[0].is("VIRTUALGRIDINTERSECTION") ? 0 : 1;
    const Value location = placement[first];
    const Value towards = placement[first + 1];
    const glm::dmat4 crossing = crossingOf(location, in);
    const Point x = towards.is("VIRTUALGRIDINTERSECTION") ? Point(crossingOf(towards, in)[3] - crossing[3])
                                                          : directionOr(towards, crossing[0]);
    const auto grid = in.source.grids.find(location[0][0].index());
    if (grid == in.source.grids.end() && first == 0)
        throw cad::ShapeError("a grid axis belongs to no grid");
    return placementOf(grid != in.source.grids.end() ? grid->second[5] : placement[0], in) *
           cad::frameAt(crossing[3], kZ, x);
}

/// Its last attribute may repeat the result, which serves where the curve is one of a draft of the schema.
glm::dmat4 alongCurve(const Value& placement, const Reading& in) {
    const Value repeated = placement[placement.attributes().size() - 1];
    try {
        return frameOf(placement[1], in);
    } catch (const cad::ShapeError&) {
        if (!repeated.is("AXIS2PLACEMENT3D"))
            throw;
        return frameOf(repeated, in);
    }
}

}  // namespace

glm::dmat4 placementOf(const Value& placement, const Reading& in) {
    if (!placement)
        return glm::dmat4(1);
    const Reading below = in.deeper();
    const std::string_view type = placement.type();
    if (type == "LOCALPLACEMENT")
        return placementOf(placement[0], below) * frameOf(placement[1], below);
    if (type == "GRIDPLACEMENT")
        return onGrid(placement, below);
    if (type != "LINEARPLACEMENT")
        throwUnexpected(placement, "an object's placement");
    return placementOf(placement[0].type().ends_with("PLACEMENT") ? placement[0] : Value(), below) *
           alongCurve(placement, below);
}

std::unordered_map<std::uint32_t, Value> gridsOf(const StepFile& file) {
    std::unordered_map<std::uint32_t, Value> grids;
    for (const Value& grid : file.all("GRID"))
        for (const Value& axes : {grid[7], grid[8], grid[9]})
            for (const Value axis : axes.isList() ? axes : Value())
                if (axis.isEntity())
                    grids[axis.index()] = grid;
    return grids;
}

}  // namespace hullwalk::ifc
