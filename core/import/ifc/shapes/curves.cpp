#include "core/import/ifc/shapes/curves.h"

#include <variant>

#include "core/import/cad/patch.h"
#include "core/import/ifc/shapes/alignment.h"
#include "core/import/ifc/shapes/frames.h"
#include "core/import/ifc/shapes/surfaces.h"

namespace hullwalk::ifc {
namespace {

using cad::Curve;
using cad::Point;

/// A place on a curve: a parameter as the file gives it, or a point.
using Trim = std::variant<double, Point>;

bool isConic(std::string_view type) {
    return type == "CIRCLE" || type == "ELLIPSE";
}

bool isSurfaceCurve(std::string_view type) {
    return type == "SURFACECURVE" || type == "SEAMCURVE" || type == "INTERSECTIONCURVE";
}

Curve conicBetween(const Value& conic, const Trim& from, const Trim& to, bool forwards, const Reading& in) {
    const glm::dmat4 frame = frameOf(conic[0], in);
    const glm::dvec2 radii(in.lengthOf(conic[1]), in.lengthOf(conic[conic.is("CIRCLE") ? 1 : 2]));
    if (!(radii.x > 0 && radii.y > 0))
        throw cad::ShapeError("a radius is not positive");
    const auto sizeOf = [](const Trim& trim) { return trim.index() == 0 ? std::abs(std::get<double>(trim)) : 0; };
    const double unit = in.angleUnitFor(std::max(sizeOf(from), sizeOf(to)));
    const auto angleAt = [&](const Trim& trim) {
        if (trim.index() == 0)
            return unit * std::get<double>(trim);
        const Point local = (std::get<Point>(trim) - Point(frame[3])) * glm::dmat3(frame);
        return std::atan2(local.y / radii.y, local.x / radii.x);
    };
    const double sense = forwards ? 1 : -1;
    const double start = angleAt(from);
    double sweep = glm::mod(sense * (angleAt(to) - start), cad::kFullTurn);
    // Files round their factor for degrees, so that 360 of them can be a little more than a full turn.
    const bool onceAround = std::abs(std::abs(angleAt(to) - start) - cad::kFullTurn) < 1e-3;
    if (sweep * radii.x < cad::kCoincident || (onceAround && from.index() == 0 && to.index() == 0))
        sweep = cad::kFullTurn;
    return cad::ellipticArc(frame, radii, start, start + sense * sweep, unit, in.chords);
}

Curve between(const Value& basis, const Trim& from, const Trim& to, bool forwards, const Reading& in) {
    if (isConic(basis.type()))
        return conicBetween(basis, from, to, forwards, in);
    if (isSpiral(basis) && from.index() == 0 && to.index() == 0)
        return spiralBetween(basis, std::get<double>(from), std::get<double>(to), in);
    const Curve whole = curveOf(basis, in);
    const auto parameterOf = [&](const Trim& trim) {
        if (trim.index() == 0)
            return std::get<double>(trim);
        if (!basis.is("LINE"))
            return whole.parameterNear(std::get<Point>(trim));
        const Point way = whole.points[1] - whole.points[0];
        return glm::dot(std::get<Point>(trim) - whole.points[0], way) / lengthSquared(way);
    };
    return cad::trimmed(whole, parameterOf(from), parameterOf(to), forwards);
}

Trim trimOf(const Value& choices, bool byParameter, const Reading& in) {
    std::optional<Trim> trim;
    for (const Value choice : choices)
        if (!trim || choice.isEntity() != byParameter)
            trim = choice.isEntity() ? Trim(pointOf(choice, in)) : Trim(choice.number());
    if (!trim)
        throw cad::ShapeError("a trimmed curve lacks an end");
    return *trim;
}

Curve withParameterLength(Curve curve, double length) {
    const double scale = length / (curve.last() - curve.first());
    if (!(scale > 0 && std::isfinite(scale)))
        return curve;
    for (double& parameter : curve.parameters)
        parameter *= scale;
    if (curve.exact)
        curve.exact = [scale, exact = curve.exact](double parameter) { return exact(parameter / scale); };
    return curve;
}

/// Exporters get a segment's sense wrong, and its ends show that.
void chainUp(std::vector<Curve>& pieces) {
    const auto gapTo = [](Point point, const Curve& curve) {
        return std::min(glm::distance(point, curve.points.front()), glm::distance(point, curve.points.back()));
    };
    constexpr double kClearGap = 1e-3;
    if (pieces.size() > 1 && gapTo(pieces[0].points.back(), pieces[1]) > kClearGap &&
        gapTo(pieces[0].points.front(), pieces[1]) < cad::kCoincident)
        pieces[0] = cad::reversed(pieces[0]);
    for (std::size_t next = 1; next < pieces.size(); ++next) {
        const Point end = pieces[next - 1].points.back();
        if (glm::distance(end, pieces[next].points.front()) > kClearGap &&
            cad::coincide(end, pieces[next].points.back()))
            pieces[next] = cad::reversed(pieces[next]);
    }
}

Curve compositeOf(const Value& segments, const Reading& in) {
    std::vector<Curve> pieces;
    for (const Value segment : segments) {
        if (segment.is("CURVESEGMENT")) {
            pieces.push_back(curveSegmentOf(segment, in));
            continue;
        }
        Curve piece = curveOf(segment[2], in);
        if (!segment[1].isNotFalse())
            piece = cad::reversed(piece);
        pieces.push_back(segment[3] ? withParameterLength(std::move(piece), segment[3].number()) : std::move(piece));
    }
    // Among other segments, an arc that ends where it begins is one of no length, and not a whole circle.
    if (!std::ranges::all_of(pieces, &Curve::isClosed))
        std::erase_if(pieces, [](const Curve& piece) { return piece.isClosed() && piece.exact && !piece.byLength; });
    chainUp(pieces);
    return cad::joined(std::move(pieces));
}

Curve indexedOf(const Value& curve, const Reading& in) {
    cad::Polyline points = pointListOf(curve[0], in);
    if (!curve[1].isList() || curve[1].size() == 0)
        return cad::curveThrough(std::move(points));
    std::vector<Curve> pieces;
    for (const Value segment : curve[1]) {
        cad::Polyline used;
        for (const Value index : segment[0])
            used.push_back(points[index.indexBelow(points.size())]);
        if (segment.is("ARCINDEX") && used.size() != 3)
            throw cad::ShapeError("an arc is not given by three points");
        pieces.push_back(segment.is("ARCINDEX") ? cad::arcThrough(used[0], used[1], used[2], in.chords)
                                                : cad::curveThrough(std::move(used)));
    }
    return cad::joined(std::move(pieces));
}

std::size_t degreeOf(const Value& degree) {
    return degree.indexBelow(cad::SplineBasis::kHighestDegree) + 1;
}

/// A Bézier curve is a B-spline with a knot of full multiplicity between its pieces.
cad::SplineBasis bezierBasisOf(std::size_t degree, std::size_t controlPoints) {
    std::vector<double> knots{0};
    for (std::size_t piece = 0; piece * degree < controlPoints; ++piece)
        knots.insert(knots.end(), degree, static_cast<double>(piece));
    knots.push_back(knots.back());
    return {degree, std::move(knots), controlPoints};
}

Curve splineOf(const Value& curve, bool isBezier, const Reading& in) {
    std::vector<glm::dvec4> control = controlPointsOf(curve[1], curve[isBezier ? 5 : 8], in);
    const cad::SplineBasis basis = isBezier ? bezierBasisOf(degreeOf(curve[0]), control.size())
                                            : splineBasisOf(curve[0], curve[5], curve[6], control.size());
    return cad::sampled(
        [basis, control = std::move(control)](double parameter) {
            return cad::unweighted(basis.at(parameter, [&](std::size_t index) { return control[index]; }));
        },
        basis.breaks(), in.chords);
}

Curve onSurface(const Value& pcurve, const Reading& in) {
    const auto flat = std::make_shared<const Curve>(curveOf(pcurve[1], {in.source, in.chords, 1, in.depth}));
    return cad::sampled([flat, surface = surfaceOf(pcurve[0], {}, in)](double at) { return surface.at(flat->at(at)); },
                        flat->parameters, in.chords);
}

}  // namespace

Curve curveOf(const Value& curve, const Reading& in) {
    const std::string_view type = curve.type();
    const Reading below = in.deeper();
    if (type == "POLYLINE")
        return cad::curveThrough(pointsOf(curve[0], below));
    if (type == "INDEXEDPOLYCURVE")
        return indexedOf(curve, below);
    if (type == "TRIMMEDCURVE") {
        const bool byParameter = curve[4].word() == "PARAMETER";
        return between(curve[0], trimOf(curve[1], byParameter, below), trimOf(curve[2], byParameter, below),
                       curve[3].isNotFalse(), below);
    }
    if (type.find("COMPOSITECURVE") != std::string_view::npos || type.ends_with("BOUNDARYCURVE"))
        return compositeOf(curve[0], below);
    if (isConic(type))
        return conicBetween(curve, 0.0, 0.0, true, below);
    if (type == "LINE") {
        const Point start = pointOf(curve[0], below);
        const double step = in.lengthOf(curve[1][1]);
        return cad::curveThrough({start, start + (step != 0 ? step : in.length) * directionOr(curve[1][0], kX)});
    }
    if (type.ends_with("BSPLINECURVEWITHKNOTS") || type.ends_with("BEZIERCURVE"))
        return splineOf(curve, type.ends_with("BEZIERCURVE"), below);
    if (type == "OFFSETCURVE2D" || type == "OFFSETCURVE3D") {
        const double distance = in.lengthOf(curve[1]);
        return cad::curveThrough(cad::offset(curveOf(curve[0], below.finer(0.25).withLeastRadius(std::abs(distance))),
                                             distance, directionOr(curve[3], kZ)));
    }
    if (isSurfaceCurve(type))
        return curveOf(curve[0], below);
    if (type == "PCURVE")
        return onSurface(curve, below);
    return alignmentCurveOf(curve, below);
}

Curve edgeOf(const Value& edge, const Reading& in) {
    if (edge.is("ORIENTEDEDGE")) {
        const Curve whole = edgeOf(edge[2], in.deeper());
        return edge[3].isNotFalse() ? whole : cad::reversed(whole);
    }
    const Point from = pointOf(edge[0], in);
    const Point to = pointOf(edge[1], in);
    if (edge.is("SUBEDGE")) {
        const Curve whole = edgeOf(edge[2], in.deeper());
        return cad::trimmed(whole, whole.parameterNear(from), whole.parameterNear(to), true);
    }
    Value basis = edge[2];
    bool forwards = edge[3].isNotFalse();
    if (isSurfaceCurve(basis.type()))
        basis = basis[0];
    if (basis.is("TRIMMEDCURVE") && (isConic(basis[0].type()) || basis[0].is("LINE"))) {
        forwards = forwards == basis[3].isNotFalse();
        basis = basis[0];
    }
    if (!basis || basis.is("LINE"))
        return cad::curveThrough({from, to});
    Curve part = between(basis, from, to, forwards, in);
    part.points.front() = from;
    part.points.back() = to;
    return part;
}

Curve directrixOf(const Value& curve, const Value& start, const Value& end, const Reading& in) {
    const bool byLength = start.type().ends_with("LENGTHMEASURE") || end.type().ends_with("LENGTHMEASURE");
    if (start && end && !byLength && (isConic(curve.type()) || curve.is("LINE")))
        return between(curve, start.number(), end.number(), true, in);
    Curve whole = curveOf(curve, in);
    const auto parameterOf = [&](const Value& value, double absent) {
        if (!value)
            return absent;
        const double parameter =
            byLength || whole.byLength ? whole.parameterAtLength(in.lengthOf(value)) : value.number();
        return curve.is("LINE") ? parameter : std::clamp(parameter, whole.first(), whole.last());
    };
    const double from = parameterOf(start, whole.first());
    const double to = parameterOf(end, whole.last());
    // On a curve that has its own ends, exporters write all kinds of ranges and mean the whole.
    const bool isShare = !byLength && start.numberOr(0) == 0 && end.numberOr(1) == 1;
    if (isShare || !(from < to) || (curve.is("TRIMMEDCURVE") && !byLength))
        return whole;
    return cad::partOf(whole, from, to);
}

cad::SplineBasis splineBasisOf(const Value& degree, const Value& multiplicities, const Value& knots,
                               std::size_t controlPoints) {
    const std::vector<double> distinct = knots.numbers();
    const std::vector<Value> repeats = multiplicities.items();
    if (repeats.size() != distinct.size())
        throw cad::ShapeError("a spline's knots and multiplicities differ in number");
    std::vector<double> all;
    for (std::size_t knot = 0; knot < distinct.size(); ++knot)
        all.insert(all.end(), repeats[knot].indexBelow(degreeOf(degree) + 1) + 1, distinct[knot]);
    return {degreeOf(degree), std::move(all), controlPoints};
}

std::vector<glm::dvec4> controlPointsOf(const Value& points, const Value& weights, const Reading& in) {
    const std::vector<double> given = weights.numbers();
    std::vector<glm::dvec4> control;
    for (const Value point : points) {
        const double weight = control.size() < given.size() ? given[control.size()] : 1;
        control.push_back(weight * glm::dvec4(pointOf(point, in), 1));
    }
    if (weights && given.size() != control.size())
        throw cad::ShapeError("a spline's weights and points differ in number");
    return control;
}

}  // namespace hullwalk::ifc
