#include "core/import/cad/curve.h"

#include <memory>
#include <numeric>

namespace hullwalk::cad {
namespace {

constexpr double kMostChords = 1e6;
constexpr const char* kTooManyChords = "a curve needs over a million chords";

/// The chord that holds the parameter, by the index of its end; the earlier of two.
std::size_t chordAt(std::span<const double> parameters, double parameter) {
    return static_cast<std::size_t>(std::lower_bound(parameters.begin() + 1, parameters.end() - 1, parameter) -
                                    parameters.begin());
}

/// The share of the way from a to b that is nearest to the point.
double shareNear(Point point, Point a, Point b) {
    return a == b ? 0 : std::clamp(glm::dot(point - a, b - a) / lengthSquared(b - a), 0.0, 1.0);
}

/// Adds the chords from the curve's last point up to this parameter.
void extendTo(Curve& curve, double to, const Chords& chords, int depth) {
    const double from = curve.last();
    const Point start = curve.points.back();
    const Point end = curve.exact(to);
    double sag = 0;
    for (const double share : {0.25, 0.5, 0.75}) {
        const Point point = curve.exact(glm::mix(from, to, share));
        sag = std::max(sag, glm::distance(point, glm::mix(start, end, shareNear(point, start, end))));
    }
    // An arc of angle t has a sag of t / 8 of its chord, which is t² / 8 of its radius.
    const double angle = 8 * sag / std::max(glm::distance(start, end), kCoincident);
    const bool fits = std::max(1.1 * sag, chords.leastRadius * angle * angle / 8) <= chords.error &&
                      (angle < kFullTurn / 12 || sag < 10 * kCoincident);
    if (fits || depth >= 20) {
        curve.points.push_back(end);
        curve.parameters.push_back(to);
        if (static_cast<double>(curve.points.size()) > kMostChords)
            throw ShapeError(kTooManyChords);
        return;
    }
    extendTo(curve, (from + to) / 2, chords, depth + 1);
    extendTo(curve, to, chords, depth + 1);
}

}  // namespace

std::uint32_t Chords::countFor(double radius, double angle) const {
    const double bend = std::max({std::abs(radius), leastRadius, error});
    const double step = std::min(kFullTurn / 12, std::sqrt(8 * error / bend));
    const double needed = std::ceil(std::abs(angle) / step - 1e-6);
    if (!(needed <= kMostChords))
        throw ShapeError(kTooManyChords);
    return std::max(1U, static_cast<std::uint32_t>(std::max(0.0, needed)));
}

Point Curve::at(double parameter) const {
    const double within = std::clamp(parameter, first(), last());
    const std::size_t end = chordAt(parameters, within);
    const double span = parameters[end] - parameters[end - 1];
    if (!exact || !(span > 0))
        return glm::mix(points[end - 1], points[end], span > 0 ? (parameter - parameters[end - 1]) / span : 1);
    if (parameter == within)
        return exact(within);
    return exact(within) +
           tangentAt(within) * glm::distance(points[end - 1], points[end]) * (parameter - within) / span;
}

Point Curve::tangentAt(double parameter) const {
    parameter = std::clamp(parameter, first(), last());
    std::size_t end = chordAt(parameters, parameter);
    while (end + 1 < points.size() && coincide(points[end - 1], points[end]))
        ++end;
    while (end > 1 && coincide(points[end - 1], points[end]))
        --end;
    const Point chord = directionOf(points[end] - points[end - 1]);
    if (!exact)
        return chord;
    const double step = 1e-3 * (parameters[end] - parameters[end - 1]);
    const double middle = std::max(parameters[end - 1] + 2 * step, std::min(parameter, parameters[end] - 2 * step));
    return unitOr(exact(middle + step) - exact(middle - step), chord);
}

double Curve::parameterNear(Point point) const {
    double least = std::numeric_limits<double>::infinity();
    double best = first();
    for (std::size_t end = 1; end < points.size(); ++end) {
        const double share = shareNear(point, points[end - 1], points[end]);
        if (const double gap = lengthSquared(point - glm::mix(points[end - 1], points[end], share)); gap < least) {
            least = gap;
            best = glm::mix(parameters[end - 1], parameters[end], share);
        }
    }
    // A curve's parameter does not run evenly along a chord.
    for (int round = 0; exact && round < 6; ++round) {
        const std::size_t end = chordAt(parameters, best);
        const Point chord = points[end] - points[end - 1];
        if (coincide(chord, Point(0)))
            break;
        const Point here = exact(best);
        const double share = glm::dot(point - here, chord) / lengthSquared(chord);
        const double next = std::clamp(best + share * (parameters[end] - parameters[end - 1]), first(), last());
        if (!(lengthSquared(exact(next) - point) < lengthSquared(here - point)))
            break;
        best = next;
    }
    return best;
}

double Curve::parameterAtLength(double length) const {
    if (byLength)
        return first() + length;
    for (std::size_t end = 1;; ++end) {
        const double chord = glm::distance(points[end - 1], points[end]);
        if (length <= chord || end + 1 == points.size())
            return glm::mix(parameters[end - 1], parameters[end], chord > 0 ? length / chord : 0);
        length -= chord;
    }
}

Curve curveThrough(Polyline points) {
    if (points.size() < 2)
        throw ShapeError("a curve has fewer than two points");
    Curve curve{std::move(points)};
    curve.parameters.resize(curve.points.size());
    std::iota(curve.parameters.begin(), curve.parameters.end(), 0.0);
    return curve;
}

Curve sampled(std::function<Point(double)> exact, std::span<const double> knots, const Chords& chords) {
    Curve curve{{exact(knots[0])}, {knots[0]}, std::move(exact)};
    for (const double knot : knots)
        if (knot > curve.last())
            extendTo(curve, knot, chords, 0);
    if (curve.points.size() < 2 || !std::ranges::all_of(curve.points, isFinite<double>))
        throw ShapeError("a curve has no length");
    return curve;
}

Curve ellipticArc(const glm::dmat4& frame, glm::dvec2 radii, double from, double to, double angleUnit,
                  const Chords& chords) {
    const double sweep = std::abs(to - from);
    std::uint32_t steps = chords.countFor(std::max(std::abs(radii.x), std::abs(radii.y)), sweep);
    // A whole circle then reaches its full width along both axes.
    if (sweep > kFullTurn - 1e-6)
        steps = (steps + 3) / 4 * 4;
    Curve arc{.exact = [=, rate = to < from ? -angleUnit : angleUnit](double parameter) {
        const double angle = from + rate * parameter;
        return transformed(frame, Point(radii.x * std::cos(angle), radii.y * std::sin(angle), 0));
    }};
    for (std::uint32_t step = 0; step <= steps; ++step) {
        arc.parameters.push_back(sweep / angleUnit * step / steps);
        arc.points.push_back(arc.exact(arc.last()));
    }
    return arc;
}

Curve arcThrough(Point from, Point through, Point to, const Chords& chords) {
    const Point a = through - from;
    const Point b = to - from;
    const Point normal = glm::cross(a, b);
    if (!(lengthSquared(normal) > 1e-16 * lengthSquared(a) * lengthSquared(b)))
        return {{from, through, to}, {0, 0.5, 1}};
    const Point toCentre =
        glm::cross(lengthSquared(a) * b - lengthSquared(b) * a, normal) / (2 * lengthSquared(normal));
    const glm::dmat4 frame = frameAt(from + toCentre, normal, -toCentre);
    const Point end = (b - toCentre) * glm::dmat3(frame);
    const double angle = std::atan2(end.y, end.x) + (end.y < 0 ? kFullTurn : 0);
    Curve arc = ellipticArc(frame, glm::dvec2(glm::length(toCentre)), 0, angle, angle, chords);
    arc.points.front() = from;
    arc.points.back() = to;
    return arc;
}

Curve partOf(const Curve& curve, double from, double to) {
    const double sense = to < from ? -1 : 1;
    Curve part{.points = {curve.at(from)}, .parameters = {0}, .byLength = curve.byLength};
    const auto [low, high] = std::minmax(from, to);
    const auto begin = std::ranges::upper_bound(curve.parameters, low) - curve.parameters.begin();
    const auto end = std::ranges::lower_bound(curve.parameters, high) - curve.parameters.begin();
    for (std::ptrdiff_t step = begin; step < end; ++step) {
        const auto index = static_cast<std::size_t>(to < from ? begin + end - 1 - step : step);
        part.points.push_back(curve.points[index]);
        part.parameters.push_back(sense * (curve.parameters[index] - from));
    }
    part.points.push_back(curve.at(to));
    part.parameters.push_back(high - low);
    if (curve.exact)
        part.exact = [=, exact = curve.exact](double parameter) { return exact(from + sense * parameter); };
    if (curve.roll)
        part.roll = [=, roll = curve.roll](double parameter) { return sense * roll(from + sense * parameter); };
    return part;
}

Curve trimmed(const Curve& curve, double from, double to, bool forwards) {
    const double slack = 1e-9 * (curve.last() - curve.first());
    if (!curve.isClosed() || (forwards ? to > from + slack : to < from - slack))
        return partOf(curve, from, to);
    return joined({partOf(curve, from, forwards ? curve.last() : curve.first()),
                   partOf(curve, forwards ? curve.first() : curve.last(), to)});
}

Curve joined(std::vector<Curve> pieces) {
    if (pieces.empty())
        throw ShapeError("a curve has no segments");
    Curve whole{.byLength = std::ranges::all_of(pieces, &Curve::byLength)};
    std::vector<double> starts{0};
    for (const Curve& piece : pieces) {
        const bool meets = !whole.points.empty() && coincide(whole.points.back(), piece.points[0]);
        for (std::size_t index = meets ? 1 : 0; index < piece.points.size(); ++index) {
            whole.points.push_back(piece.points[index]);
            whole.parameters.push_back(starts.back() + (piece.parameters[index] - piece.first()));
        }
        starts.push_back(whole.last());
        if (static_cast<double>(whole.points.size()) > kMostChords)
            throw ShapeError(kTooManyChords);
    }
    if (std::ranges::any_of(pieces, [](const Curve& piece) { return piece.exact != nullptr; }))
        whole.exact = [starts = std::move(starts),
                       shared = std::make_shared<const std::vector<Curve>>(std::move(pieces))](double parameter) {
            const std::size_t index = chordAt(starts, parameter) - 1;
            return (*shared)[index].at((*shared)[index].first() + (parameter - starts[index]));
        };
    return whole;
}

Polyline withoutRepeats(std::span<const Point> points, bool ring) {
    Polyline distinct;
    distinct.reserve(points.size());
    for (const Point& point : points)
        if (distinct.empty() || !coincide(distinct.back(), point))
            distinct.push_back(point);
    if (ring && distinct.size() > 1 && coincide(distinct.front(), distinct.back()))
        distinct.pop_back();
    return distinct;
}

Polyline offset(const Curve& curve, double distance, Point up) {
    const Polyline points = withoutRepeats(curve.points, false);
    const std::size_t last = points.size() - 1;
    if (last == 0)
        throw ShapeError("a curve has no length");
    const auto leftOf = [&](Point way) { return directionOf(glm::cross(up, way)); };
    Polyline moved;
    for (std::size_t index = 0; index <= last; ++index) {
        if (!curve.isClosed() && (index == 0 || index == last)) {
            moved.push_back(points[index] +
                            distance * leftOf(curve.tangentAt(index == 0 ? curve.first() : curve.last())));
            continue;
        }
        const Point before = leftOf(points[index] - points[index == 0 ? last - 1 : index - 1]);
        const Point after = leftOf(points[index == last ? 1 : index + 1] - points[index]);
        moved.push_back(points[index] + distance * (before + after) / std::max(0.02, 1 + glm::dot(before, after)));
    }
    return moved;
}

Polyline filleted(std::span<const RoundCorner> corners, bool ring, const Chords& chords) {
    const std::size_t size = corners.size();
    const auto edgeFrom = [&](std::size_t index) {
        return corners[(index + 1) % size].point - corners[index % size].point;
    };
    const auto wayFrom = [&](std::size_t index) { return unitOr(edgeFrom(index), Point(0)); };
    // How far from each corner its fillet would meet the edges.
    std::vector<double> setbacks(size);
    for (std::size_t index = ring ? 0 : 1; index + (ring ? 0 : 1) < size; ++index) {
        const Point in = wayFrom(index + size - 1);
        const Point out = wayFrom(index);
        setbacks[index] =
            corners[index].radius * glm::length(glm::cross(in, out)) / std::max(1e-9, 1 + glm::dot(in, out));
    }
    Polyline points;
    for (std::size_t index = 0; index < size; ++index) {
        const auto roomOn = [&](std::size_t edge) {
            return glm::length(edgeFrom(edge)) / (setbacks[edge % size] + setbacks[(edge + 1) % size]);
        };
        const Point corner = corners[index].point;
        if (!(setbacks[index] > kCoincident)) {
            points.push_back(corner);
            continue;
        }
        const double share = std::min({1.0, roomOn(index + size - 1), roomOn(index)});
        const double setback = share * setbacks[index];
        const double radius = share * corners[index].radius;
        const Point in = wayFrom(index + size - 1);
        const Point out = wayFrom(index);
        const Point middle = corner + (std::hypot(setback, radius) - radius) * directionOf(out - in);
        const Polyline arc = arcThrough(corner - setback * in, middle, corner + setback * out, chords).points;
        points.insert(points.end(), arc.begin(), arc.end());
    }
    return withoutRepeats(points, ring);
}

}  // namespace hullwalk::cad
