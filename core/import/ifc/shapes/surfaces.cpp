#include "core/import/ifc/shapes/surfaces.h"

#include <glm/ext/matrix_transform.hpp>

#include "core/import/cad/fill.h"
#include "core/import/cad/trimmed_face.h"
#include "core/import/ifc/shapes/curves.h"
#include "core/import/ifc/shapes/frames.h"
#include "core/import/ifc/shapes/profiles.h"

namespace hullwalk::ifc {
namespace {

using cad::Point;

std::vector<double> fullTurn() {
    return cad::evenLines(0, cad::kFullTurn, 4);
}

/// The multiples of `way` between which the points lie, seen from the origins, with room to spare.
std::vector<double> rangeAlong(Point way, std::span<const Point> origins, std::span<const Point> near) {
    if (near.empty())
        return {0, 1};
    const auto spanOf = [&](std::span<const Point> points) {
        const auto [low, high] = std::ranges::minmax(points, {}, [&](Point point) { return glm::dot(point, way); });
        return glm::dvec2(glm::dot(low, way), glm::dot(high, way)) / lengthSquared(way);
    };
    const glm::dvec2 from = spanOf(origins);
    const glm::dvec2 to = spanOf(near);
    const double room = 0.1 / glm::length(way);
    return {to.x - from.y - room, to.y - from.x + room};
}

ParametricSurface elementary(const Value& surface, std::string_view type, std::span<const Point> near,
                             const Reading& in) {
    const glm::dmat4 frame = frameOf(surface[0], in);
    const std::array origin{Point(frame[3])};
    if (type == "PLANE")
        return {{[=](glm::dvec2 uv) { return transformed(frame, Point(uv, 0)); },
                 {rangeAlong(frame[0], origin, near), rangeAlong(frame[1], origin, near)}},
                glm::dvec2(in.length)};
    const double radius = in.lengthOf(surface[1]);
    const double angle = in.angleUnitFor(0);
    const auto around = [frame](double u, double out, double up) {
        return transformed(frame, Point(out * std::cos(u), out * std::sin(u), up));
    };
    if (type == "CYLINDRICALSURFACE")
        return {{[=](glm::dvec2 uv) { return around(uv.x, radius, uv.y); },
                 {fullTurn(), rangeAlong(frame[2], origin, near)}},
                {angle, in.length}};
    const bool isSphere = type == "SPHERICALSURFACE";
    const double ring = isSphere ? 0 : radius;
    const double tube = isSphere ? radius : in.lengthOf(surface[2]);
    return {{[=](glm::dvec2 uv) { return around(uv.x, ring + tube * std::cos(uv.y), tube * std::sin(uv.y)); },
             {fullTurn(), isSphere ? cad::evenLines(-cad::kFullTurn / 4, cad::kFullTurn / 4, 2) : fullTurn()}},
            glm::dvec2(angle)};
}

std::shared_ptr<const cad::Curve> sweptCurveOf(const Value& profile, const Reading& in) {
    if (profile.is("ARBITRARYOPENPROFILEDEF") || profile.is("ARBITRARYCLOSEDPROFILEDEF"))
        return std::make_shared<const cad::Curve>(curveOf(profile[2], in));
    cad::Region region = profileOf(profile, in.finer(0.25))[0];
    if (region.closed)
        region.outlines[0].push_back(region.outlines[0][0]);
    return std::make_shared<const cad::Curve>(cad::curveThrough(std::move(region.outlines[0])));
}

std::vector<double> linesOf(const cad::Curve& curve) {
    std::vector<double> lines = curve.parameters;
    lines.erase(std::unique(lines.begin(), lines.end()), lines.end());
    if (lines.size() < 2)
        throw cad::ShapeError("a curve has no length");
    return lines;
}

ParametricSurface extrusion(const Value& surface, std::span<const Point> near, const Reading& in) {
    const glm::dmat4 frame = frameOf(surface[1], in);
    const std::shared_ptr<const cad::Curve> curve = sweptCurveOf(surface[0], in);
    const double depth = in.lengthOr(surface[3], 0);
    const Point way = turned(frame, directionOr(surface[2], kZ)) * (depth != 0 ? depth : 1);
    cad::Polyline origins = curve->points;
    cad::transform(origins, frame);
    return {{[=](glm::dvec2 uv) { return transformed(frame, curve->at(uv.x)) + uv.y * way; },
             {linesOf(*curve), rangeAlong(way, origins, near)}}};
}

ParametricSurface revolution(const Value& surface, const Reading& in) {
    const glm::dmat4 axis = frameOf(surface[2], in);
    const std::shared_ptr<const cad::Curve> curve = sweptCurveOf(surface[0], in);
    return {{[curve, toAxis = glm::inverse(axis), back = frameOf(surface[1], in) * axis](glm::dvec2 uv) {
                 const Point p = transformed(toAxis, curve->at(uv.y));
                 const glm::dvec2 turn(std::cos(uv.x), std::sin(uv.x));
                 return transformed(back, Point(turn.x * p.x - turn.y * p.y, turn.y * p.x + turn.x * p.y, p.z));
             },
             {fullTurn(), linesOf(*curve)}},
            {in.angleUnitFor(0), 1}};
}

ParametricSurface spline(const Value& surface, const Reading& in) {
    const std::vector<Value> weights = surface[12].items();
    const auto rows = std::make_shared<std::vector<std::vector<glm::dvec4>>>();
    for (const Value row : surface[2]) {
        rows->push_back(controlPointsOf(row, rows->size() < weights.size() ? weights[rows->size()] : Value(), in));
        if (rows->back().size() != rows->front().size())
            throw cad::ShapeError("a spline's rows of points differ in length");
    }
    const cad::SplineBasis u = splineBasisOf(surface[0], surface[7], surface[9], rows->size());
    const cad::SplineBasis v = splineBasisOf(surface[1], surface[8], surface[10], rows->front().size());
    return {{[=](glm::dvec2 uv) {
                 return cad::unweighted(u.at(uv.x, [&](std::size_t row) {
                     return v.at(uv.y, [&](std::size_t column) { return (*rows)[row][column]; });
                 }));
             },
             {u.breaks(), v.breaks()}}};
}

/// Its parameters start at 0, and run in its own senses.
ParametricSurface rectangularPart(const Value& surface, const Reading& in) {
    const ParametricSurface basis = surfaceOf(surface[0], {}, in);
    const glm::dvec2 period = cad::Chart(basis.patch).period();
    const glm::dvec2 from = basis.units * glm::dvec2(surface[1].number(), surface[2].number());
    glm::dvec2 way = basis.units * glm::dvec2(surface[3].number(), surface[4].number()) - from;
    ParametricSurface part{{}, basis.units};
    for (int axis = 0; axis < 2; ++axis) {
        const auto side = static_cast<std::size_t>(axis);
        const double sense = surface[5 + side].isNotFalse() ? 1 : -1;
        if (sense * way[axis] <= 0)
            way[axis] += sense * period[axis];
        std::vector<double>& lines = part.patch.lines[side] = {0, std::abs(way[axis])};
        if (!(lines[1] > 0))
            throw cad::ShapeError("a surface has no area");
        for (const double line : basis.patch.lines[side]) {
            const double along = (line - from[axis]) * glm::sign(way[axis]);
            if (const double within = period[axis] > 0 ? glm::mod(along, period[axis]) : along;
                within > 1e-6 && within < lines[1] - 1e-6 && std::ranges::count(lines, within) == 0)
                lines.push_back(within);
        }
        std::ranges::sort(lines);
    }
    part.patch.exact = [=, whole = basis.patch, sense = glm::sign(way)](glm::dvec2 uv) {
        uv = from + sense * uv;
        for (int axis = 0; axis < 2; ++axis)
            if (period[axis] > 0)
                uv[axis] = whole.low()[axis] + glm::mod(uv[axis] - whole.low()[axis], period[axis]);
        return whole.exact(uv);
    };
    return part;
}

}  // namespace

ParametricSurface surfaceOf(const Value& surface, std::span<const Point> near, const Reading& in) {
    const std::string_view type = surface.type();
    const Reading below = in.deeper();
    if (type == "PLANE" || type == "CYLINDRICALSURFACE" || type == "SPHERICALSURFACE" || type == "TOROIDALSURFACE")
        return elementary(surface, type, near, below);
    if (type == "SURFACEOFLINEAREXTRUSION")
        return extrusion(surface, near, below);
    if (type == "SURFACEOFREVOLUTION")
        return revolution(surface, below);
    if (type.ends_with("BSPLINESURFACEWITHKNOTS"))
        return spline(surface, below);
    if (type == "RECTANGULARTRIMMEDSURFACE")
        return rectangularPart(surface, below);
    if (!type.starts_with("CURVEBOUNDED"))
        throwUnexpected(surface, "a surface");
    return surfaceOf(surface[0], near, below);
}

cad::Shell boundedSurfaceOf(const Value& surface, const Reading& in) {
    if (surface.is("PLANE") || surface.is("CYLINDRICALSURFACE"))
        throw cad::ShapeError("a surface has no bounds");
    if (surface.is("CURVEBOUNDEDPLANE")) {
        cad::Shell shell;
        std::vector<cad::Loop> loops{shell.addPoints(cad::withoutRepeats(curveOf(surface[1], in).points, true))};
        for (const Value hole : surface[2])
            loops.push_back(shell.addPoints(cad::withoutRepeats(curveOf(hole, in).points, true)));
        cad::fillFace(shell, loops);
        cad::transform(shell, frameOf(surface[0][0], in));
        return shell;
    }
    const bool isBounded = surface.is("CURVEBOUNDEDSURFACE");
    const bool outerIsImplied = isBounded && surface[2].word() == "T";
    std::vector<cad::Polyline> rings;
    cad::Polyline near;
    for (const Value boundary : isBounded ? surface[1] : Value()) {
        rings.push_back(cad::withoutRepeats(curveOf(boundary, in).points, true));
        near.insert(near.end(), rings.back().begin(), rings.back().end());
    }
    const cad::Patch patch = surfaceOf(surface, near, in).patch;
    if (outerIsImplied && !rings.empty()) {
        const std::array corners{patch.low(), glm::dvec2(patch.high().x, patch.low().y), patch.high(),
                                 glm::dvec2(patch.low().x, patch.high().y)};
        const auto along = [&](double at) {
            const auto side = std::min<std::size_t>(3, static_cast<std::size_t>(at));
            return patch.exact(glm::mix(corners[side], corners[(side + 1) % 4], at - static_cast<double>(side)));
        };
        rings.insert(rings.begin(),
                     cad::withoutRepeats(cad::sampled(along, cad::evenLines(0, 4, 4), in.chords).points, true));
    }
    return cad::trimmedFace(patch, rings, in.chords);
}

}  // namespace hullwalk::ifc
