#include "core/import/ifc/shapes/alignment.h"

#include <glm/ext/matrix_transform.hpp>
#include <utility>

#include "core/import/cad/patch.h"
#include "core/import/ifc/shapes/curves.h"
#include "core/import/ifc/shapes/frames.h"

namespace hullwalk::ifc {
namespace {

using cad::Curve;
using cad::Point;

/// The angle of a plane curve's tangent, by the distance from its origin.
using Heading = std::function<double(double)>;

/// Empty unless the curve is defined by its curvature. `length` is that of the segment, which sets a wave's period.
Heading headingOf(const Value& curve, double length, const Reading& in) {
    const std::string_view type = curve.type();
    if (type == "LINE")
        return [](double) { return 0.0; };
    if (type != "CIRCLE" && type != "CLOTHOID" && !type.ends_with("SPIRAL"))
        return {};
    // The schema lists the terms from the highest power down. A term A of power n adds (s / A)^(n + 1) / (n + 1).
    std::vector<double> terms;
    for (std::size_t position = std::min<std::size_t>(curve.attributes().size(), 9); position-- > 1;)
        terms.push_back(in.lengthOr(curve[position], 0));
    if (type == "CLOTHOID")
        terms.insert(terms.begin(), 0);
    const bool isCosine = type == "COSINESPIRAL";
    double wave = 0;
    if ((isCosine || type == "SINESPIRAL") && !terms.empty())
        wave = std::exchange(terms.back(), 0);
    return [=, period = std::abs(length) / (isCosine ? std::numbers::pi : cad::kFullTurn)](double distance) {
        double angle = 0;
        for (std::size_t power = 1; power <= terms.size(); ++power)
            if (const double term = terms[power - 1]; term != 0)
                angle +=
                    std::copysign(1.0, term) * std::pow(distance / std::abs(term), power) / static_cast<double>(power);
        if (wave != 0 && period > 0)
            angle += period / wave * (isCosine ? std::sin(distance / period) : 1 - std::cos(distance / period));
        return angle;
    };
}

/// From the origin, by Gauss-Legendre quadrature.
Point travel(const Heading& heading, double distance) {
    constexpr int kPanels = 8;
    constexpr std::array<std::pair<double, double>, 3> kNodes{
        {{0.1127016653792583, 5.0 / 18}, {0.5, 8.0 / 18}, {0.8872983346207417, 5.0 / 18}}};
    Point sum(0);
    for (int panel = 0; panel < kPanels; ++panel) {
        for (const auto& [share, weight] : kNodes) {
            const double angle = heading(distance * (panel + share) / kPanels);
            sum += weight * Point(std::cos(angle), std::sin(angle), 0);
        }
    }
    return distance / kPanels * sum;
}

std::function<Point(double)> polynomialOf(const Value& curve, const Reading& in) {
    return [frame = frameOf(curve[0], in), unit = in.length,
            coefficients = std::array{curve[1].numbers(), curve[2].numbers(), curve[3].numbers()}](double parameter) {
        std::array<double, 3> point{};
        for (std::size_t axis = 0; axis < 3; ++axis)
            for (std::size_t power = coefficients[axis].size(); power-- > 0;)
                point[axis] = point[axis] * parameter + coefficients[axis][power];
        return transformed(frame, unit * Point(point[0], point[1], point[2]));
    };
}

/// The same curve with its length for a parameter. Its chords must be short enough to measure it by.
Curve measured(Curve curve) {
    if (curve.byLength)
        return curve;
    Curve byLength{.points = curve.points, .parameters = {0}, .byLength = true};
    cad::Polyline own{{curve.first(), 0, 0}};
    for (std::size_t end = 1; end < curve.points.size(); ++end) {
        // Richardson's extrapolation from one chord and two gives nearly the arc.
        const Point middle = curve.at((curve.parameters[end - 1] + curve.parameters[end]) / 2);
        const double halves = glm::distance(curve.points[end - 1], middle) + glm::distance(middle, curve.points[end]);
        byLength.parameters.push_back(byLength.last() +
                                      (4 * halves - glm::distance(curve.points[end - 1], curve.points[end])) / 3);
        own.emplace_back(curve.parameters[end], 0, 0);
    }
    if (curve.exact)
        byLength.exact = [exact = std::move(curve.exact), lookup = Curve{std::move(own), byLength.parameters}](
                             double length) { return exact(lookup.at(length).x); };
    return byLength;
}

/// A segment's start or length on its parent, as a distance where the parent is defined by its curvature.
double distanceOf(const Value& measure, const Value& parent, const Reading& in) {
    if (!measure.is("PARAMETERVALUE"))
        return in.lengthOf(measure);
    if (parent.is("CIRCLE"))
        return in.angleOf(measure) * in.lengthOf(parent[1]);
    if (parent.is("CLOTHOID"))
        return measure.number() * std::abs(in.lengthOf(parent[1])) * std::sqrt(std::numbers::pi);
    return in.lengthOf(measure) * (parent.is("LINE") ? parent[1][1].number() : 1);
}

/// The part of a parent that is not defined by its curvature.
Curve partOfParent(const Value& segment, const Reading& in) {
    const Value parent = segment[4];
    const double start = segment[2].number();
    const double end = start + segment[3].number();
    const bool isPolynomial = parent.is("POLYNOMIALCURVE");
    if (segment[3].is("PARAMETERVALUE"))
        return measured(isPolynomial ? spiralBetween(parent, start, end, in)
                                     : cad::partOf(curveOf(parent, in), start, end));
    if (!isPolynomial)
        return cad::partOf(measured(curveOf(parent, in)), in.length * start, in.length * end);
    const std::function<Point(double)> exact = polynomialOf(parent, in);
    const double speed = glm::distance(exact(0), exact(1e-3)) / (1e-3 * in.length);
    const double low = std::min({0.0, start, end}) / speed;
    const Curve whole =
        measured(cad::sampled(exact, cad::evenLines(low, std::max({0.0, start, end}) / speed, 64), in.chords));
    const double origin = whole.parameterNear(exact(0));
    return cad::partOf(whole, origin + in.length * start, origin + in.length * end);
}

/// The height of a vertical alignment, whose x is the distance in plan.
double heightAt(const Curve& vertical, double distance) {
    const auto after = std::ranges::lower_bound(vertical.points.begin() + 1, vertical.points.end() - 1, distance, {},
                                                [](const Point& point) { return point.x; });
    const auto end = static_cast<std::size_t>(after - vertical.points.begin());
    const double run = after->x - vertical.points[end - 1].x;
    double parameter = vertical.parameters[end];
    for (int round = 0; round < 4 && run > cad::kCoincident; ++round)
        parameter +=
            (distance - vertical.at(parameter).x) * (vertical.parameters[end] - vertical.parameters[end - 1]) / run;
    return vertical.at(parameter).y;
}

/// Follows a base curve between two of its parameters. `bends` are further ones that need a point.
Curve following(const Curve& base, double from, double to, std::vector<double> bends,
                std::function<Point(double)> exact, const Reading& in) {
    bends.insert(bends.end(), base.parameters.begin(), base.parameters.end());
    std::erase_if(bends, [&](double bend) { return !(bend > from && bend < to); });
    bends.insert(bends.end(), {from, to});
    std::ranges::sort(bends);
    bends.erase(std::unique(bends.begin(), bends.end(), [](double a, double b) { return b - a < 1e-4; }), bends.end());
    Curve curve = cad::sampled(std::move(exact), bends, in.chords);
    curve.byLength = true;
    curve.roll = base.roll;
    return curve;
}

Curve gradientOf(const Value& curve, const Reading& in) {
    const auto base = std::make_shared<const Curve>(measured(curveOf(curve[2], in)));
    std::vector<Curve> pieces;
    for (const Value segment : curve[0])
        pieces.push_back(curveSegmentOf(segment, in));
    const auto vertical = std::make_shared<const Curve>(cad::joined(std::move(pieces)));
    std::vector<double> bends;
    for (const Point& point : vertical->points)
        bends.push_back(point.x);
    return following(
        *base, bends.front(), std::max(bends.back(), base->last()), bends,
        [=](double distance) { return Point(glm::dvec2(base->at(distance)), heightAt(*vertical, distance)); }, in);
}

/// One segment of a cant. Between its start and the next, the cant changes as its parent curve's curvature does.
struct CantSegment {
    double distance;
    glm::dvec2 cant;  // the lift in m, and the roll in radians
    double start;     // on the parent
    Heading heading;
};

glm::dvec2 cantAt(const std::vector<CantSegment>& segments, double distance) {
    const auto next =
        std::ranges::upper_bound(segments.begin() + 1, segments.end(), distance, {}, &CantSegment::distance);
    const CantSegment& from = next[-1];
    if (next == segments.end() || distance <= from.distance)
        return from.cant;
    const double length = next->distance - from.distance;
    const auto bendAt = [&](double along) {
        return from.heading ? from.heading(from.start + along + 1e-3) - from.heading(from.start + along - 1e-3) : along;
    };
    const double change = bendAt(length) - bendAt(0);
    const double along = distance - from.distance;
    return glm::mix(from.cant, next->cant,
                    std::abs(change) > 1e-14 ? (bendAt(along) - bendAt(0)) / change : along / length);
}

Curve cantOf(const Value& curve, const Reading& in) {
    const auto base = std::make_shared<const Curve>(measured(curveOf(curve[2], in)));
    const auto segments = std::make_shared<std::vector<CantSegment>>();
    std::vector<double> bends;
    const auto add = [&](const Value& placement, double start, Heading heading) {
        const glm::dmat4 frame = frameOf(placement, in);
        segments->push_back({frame[3].x, {frame[3].y, std::atan2(-frame[2].y, frame[2].z)}, start, std::move(heading)});
        bends.push_back(frame[3].x);
    };
    for (const Value segment : curve[0])
        add(segment[1], in.lengthOf(segment[2]), headingOf(segment[4], in.lengthOf(segment[3]), in));
    if (curve[3])
        add(curve[3], 0, {});
    if (segments->empty())
        return *base;
    Curve canted = following(
        *base, base->first(), base->last(), bends,
        [=](double distance) { return base->at(distance) + cantAt(*segments, distance).x * kZ; }, in);
    canted.roll = [=](double distance) { return cantAt(*segments, distance).y; };
    return canted;
}

Curve offsetByDistances(const Value& curve, const Reading& in) {
    const auto base = std::make_shared<const Curve>(measured(curveOf(curve[0], in)));
    const auto offsets = std::make_shared<Curve>();
    for (const Value point : curve[1]) {
        offsets->parameters.push_back(parameterAlong(point, *base, in));
        offsets->points.push_back(offsetsOf(point, in));
    }
    if (offsets->points.empty() || !std::ranges::is_sorted(offsets->parameters))
        throw cad::ShapeError("a curve's offsets are missing, or out of order");
    offsets->parameters.push_back(offsets->last() + 1);
    offsets->points.push_back(offsets->points.back());
    return following(
        *base, base->first(), base->last(), offsets->parameters,
        [=](double at) { return transformed(frameOn(*base, at), offsets->at(std::max(at, offsets->first()))); }, in);
}

}  // namespace

bool isSpiral(const Value& curve) {
    return curve.is("CLOTHOID") || curve.type().ends_with("SPIRAL") || curve.is("POLYNOMIALCURVE");
}

Curve spiralBetween(const Value& spiral, double from, double to, const Reading& in) {
    const std::vector<double> knots = cad::evenLines(std::min(from, to), std::max(from, to), 16);
    const double unit =
        spiral.is("CLOTHOID") ? std::abs(in.lengthOf(spiral[1])) * std::sqrt(std::numbers::pi) : in.length;
    std::function<Point(double)> exact;
    if (const Heading heading = headingOf(spiral, unit * (to - from), in))
        exact = [=, frame = frameOf(spiral[0], in)](double at) {
            return transformed(frame, travel(heading, unit * at));
        };
    else
        exact = polynomialOf(spiral, in);
    return cad::partOf(cad::sampled(std::move(exact), knots, in.chords), from, to);
}

Curve curveSegmentOf(const Value& segment, const Reading& in) {
    const glm::dmat4 frame = frameOf(segment[1], in);
    const Value parent = segment[4];
    const double length = distanceOf(segment[3], parent, in);
    if (std::abs(length) < cad::kCoincident)
        return {.points = cad::Polyline(2, frame[3]), .parameters = {0, 0}, .byLength = true};
    if (const Heading heading = headingOf(parent, length, in)) {
        const double start = distanceOf(segment[2], parent, in);
        const Heading own = [=, first = heading(start)](double along) {
            return heading(start + (length < 0 ? -along : along)) - first;
        };
        Curve curve = cad::sampled([=](double along) { return transformed(frame, travel(own, along)); },
                                   std::array{0.0, std::abs(length)}, in.chords);
        curve.byLength = true;
        return curve;
    }
    // The part is moved so that it starts at the placement, along its x axis.
    Curve part = partOfParent(segment, in);
    const glm::dmat4 move = frame * glm::inverse(frameOn(part, part.first()));
    cad::transform(part.points, move);
    if (part.exact)
        part.exact = [move, exact = part.exact](double along) { return transformed(move, exact(along)); };
    return part;
}

Curve alignmentCurveOf(const Value& curve, const Reading& in) {
    if (curve.is("GRADIENTCURVE"))
        return gradientOf(curve, in);
    if (curve.is("SEGMENTEDREFERENCECURVE"))
        return cantOf(curve, in);
    if (!curve.is("OFFSETCURVEBYDISTANCES"))
        throwUnexpected(curve, "a bounded curve");
    return offsetByDistances(curve, in);
}

glm::dmat4 frameOn(const Curve& curve, double parameter) {
    const Point tangent = curve.tangentAt(parameter);
    const glm::dmat4 level =
        cad::frameAt(curve.at(parameter), glm::cross(tangent, unitOr(glm::cross(kZ, tangent), kY)), tangent);
    return curve.roll ? glm::rotate(level, curve.roll(parameter), kX) : level;
}

double parameterAlong(const Value& point, const Curve& curve, const Reading& in) {
    if (!point.is("POINTBYDISTANCEEXPRESSION"))
        throwUnexpected(point, "a distance along a curve");
    if (point[0].is("PARAMETERVALUE") && !curve.byLength)
        return point[0].number();
    return curve.parameterAtLength(in.lengthOf(point[0]));
}

Point offsetsOf(const Value& point, const Reading& in) {
    return {in.lengthOr(point[3], 0), in.lengthOr(point[1], 0), in.lengthOr(point[2], 0)};
}

glm::dmat4 frameAlong(const Value& point, const Reading& in) {
    const Value basis = point[4];
    const Reading fine{in.source, {cad::kChordError / 4}, in.source.length, in.depth};
    if (point[0].is("PARAMETERVALUE")) {
        const Curve curve = curveOf(basis, fine);
        return glm::translate(frameOn(curve, parameterAlong(point, curve, in)), offsetsOf(point, in));
    }
    const Curve& curve = in.source.alignments.get(basis.index(), [&] { return measured(curveOf(basis, fine)); });
    return glm::translate(frameOn(curve, parameterAlong(point, curve, in)), offsetsOf(point, in));
}

}  // namespace hullwalk::ifc
