// The rings are mapped to the surface's parameters and clipped to the cells of a grid (Sutherland and Hodgman, 1974).
// Each cell is flat within the chord error, so it is filled as a flat face.
#include "core/import/cad/trimmed_face.h"

#include <optional>

#include "core/import/cad/fill.h"

namespace hullwalk::cad {
namespace {

/// m; a ring that strays farther than this from its surface belongs to another.
constexpr double kMostStray = 0.02;

struct ChartPoint {
    glm::dvec2 uv;
    Point point;
    bool startsChord = false;  // the edge from here is a chord of a ring, and does not follow the surface
};

using Contour = std::vector<ChartPoint>;

/// A ring in parameters that run on without a jump.
struct UnwrappedRing {
    Contour contour;
    glm::dvec2 advance{0};  // of the parameters in one round, which is not zero if it goes around the surface
};

ChartPoint onChart(const Chart& chart, glm::dvec2 uv) {
    return {uv, chart.at(uv)};
}

/// The whole periods that bring a value nearest to another.
glm::dvec2 periodsTowards(const Chart& chart, glm::dvec2 from, glm::dvec2 to) {
    const glm::dvec2 period = chart.period();
    return period * glm::round((to - from) / glm::max(period, 1e-30));
}

Contour contourOf(const Chart& chart, const Polyline& ring) {
    Contour contour;
    for (const Point& point : ring) {
        const bool follows = !contour.empty() && !chart.isPole(contour.back().uv.y);
        const glm::dvec2 uv = chart.parametersOf(point, follows ? &contour.back().uv : nullptr);
        if (!(glm::distance(chart.at(uv), point) < kMostStray))
            throw ShapeError("an edge does not lie on its face's surface");
        contour.push_back({uv, point, true});
    }
    return contour;
}

UnwrappedRing unwrap(const Chart& chart, Contour raw) {
    const auto isAtPole = [&](const ChartPoint& point) { return chart.isPole(point.uv.y); };
    std::rotate(raw.begin(), std::ranges::find_if(raw, isAtPole), raw.end());
    UnwrappedRing ring;
    Contour& contour = ring.contour;
    // A pole is an edge in the parameters, from the u at which the ring arrives to that at which it leaves.
    for (std::size_t index = 0; index < raw.size(); ++index) {
        ChartPoint point = raw[index];
        if (!isAtPole(point)) {
            point.uv += contour.empty() ? glm::dvec2(0) : periodsTowards(chart, point.uv, contour.back().uv);
            contour.push_back(point);
            continue;
        }
        double leaves = raw[(index + 1) % raw.size()].uv.x;
        if (index > 0) {
            const double arrives = contour.back().uv.x;
            contour.push_back({{arrives, point.uv.y}, point.point, true});
            const double sense = point.uv.y > contour[contour.size() - 2].uv.y ? -1 : 1;
            if (const double period = chart.period().x; period > 0)
                leaves += sense * period * std::ceil(sense * (arrives - leaves) / period + 1e-6);
        }
        contour.push_back({{leaves, point.uv.y}, point.point, true});
    }
    if (isAtPole(raw[0]))
        contour.push_back({{contour.back().uv.x, raw[0].uv.y}, raw[0].point, true});
    else
        ring.advance = periodsTowards(chart, contour[0].uv, contour.back().uv);
    return ring;
}

Extent spanOf(const Contour& contour) {
    Extent extent;
    for (const ChartPoint& point : contour)
        extent.grow(Point(point.uv, 0));
    return extent;
}

double signedAreaOf(const Contour& contour) {
    Polyline flat;
    for (const ChartPoint& point : contour)
        flat.emplace_back(point.uv, 0);
    return areaVector(flat).z;
}

Contour shifted(Contour contour, glm::dvec2 shift) {
    for (ChartPoint& point : contour)
        point.uv += shift;
    return contour;
}

/// Contours, and the parameters within which those that lie inside an odd number of them make the face.
struct Trim {
    std::vector<Contour> contours;
    glm::dvec2 low;
    glm::dvec2 high;
    double margin = 0;  // of v above `low`, where there is no face

    void addWindow(const Chart& chart) {
        contours.push_back({onChart(chart, low), onChart(chart, {high.x, low.y}), onChart(chart, high),
                            onChart(chart, {low.x, high.y})});
    }

    /// With the copies that reach into the window from other periods.
    void addHole(const Chart& chart, const Contour& hole) {
        const glm::dvec2 period = chart.period();
        const glm::dvec2 shift = periodsTowards(chart, spanOf(hole).centre(), (low + high) / 2.0);
        for (const double u : {0.0, -1.0, 1.0})
            for (const double v : {0.0, -1.0, 1.0})
                if ((u == 0 || period.x > 0) && (v == 0 || period.y > 0))
                    contours.push_back(shifted(hole, shift + period * glm::dvec2(u, v)));
    }
};

/// For rings of which none goes around the surface.
Trim trimWithin(const Chart& chart, std::vector<UnwrappedRing> rings) {
    Trim trim{{}, chart.patch().low(), chart.patch().high()};
    const auto outer = std::ranges::max_element(
        rings, {}, [](const UnwrappedRing& ring) { return std::abs(signedAreaOf(ring.contour)); });
    const bool isClosedSurface =
        chart.period().x > 0 && (chart.period().y > 0 || (chart.isPole(trim.low.y) && chart.isPole(trim.high.y)));
    const glm::dvec2 size = trim.high - trim.low;
    const double share = rings.empty() ? 0 : signedAreaOf(outer->contour) / (size.x * size.y);
    if (rings.empty() || (isClosedSurface && share < 1e-12 && share > -0.999)) {
        trim.addWindow(chart);
    } else {
        trim = {{outer->contour}, spanOf(outer->contour).low, spanOf(outer->contour).high};
        rings.erase(outer);
    }
    for (const UnwrappedRing& ring : rings)
        trim.addHole(chart, ring.contour);
    return trim;
}

/// For rings of which some go around in u. Each such ring encloses all that lies below it.
Trim trimAround(const Chart& chart, std::vector<UnwrappedRing> rings) {
    const auto holes =
        std::partition(rings.begin(), rings.end(), [](const UnwrappedRing& ring) { return ring.advance.x != 0; });
    const std::span<UnwrappedRing> bands(rings.begin(), holes);
    const auto lower = std::ranges::max_element(bands, {}, [](const UnwrappedRing& ring) { return ring.advance.x; });
    const glm::dvec2 period = chart.period();
    const double start = lower->contour[0].uv.y;
    Extent span;
    for (UnwrappedRing& band : bands) {
        const glm::dvec2 target(lower->contour[0].uv.x, start + 0.4999 * period.y);
        band.contour = shifted(band.contour, periodsTowards(chart, band.contour[0].uv, target));
        span.grow(spanOf(band.contour));
    }
    const double left = lower->contour[0].uv.x;
    // The edges that close the bands lie clear of the lowest ring, whose points they would otherwise replace.
    const double clearance = 1e-4 * (chart.patch().high().y - chart.patch().low().y);
    Trim trim{{}, {left, span.low.y - clearance}, {left + period.x, span.high.y}, clearance};
    if (bands.size() % 2 == 1) {
        const bool hasTop = chart.isPole(chart.patch().high().y);
        const bool isAbove = hasTop == chart.isPole(chart.patch().low().y) ? lower->advance.x > 0 : hasTop;
        (isAbove ? trim.high.y : trim.low.y) = isAbove ? chart.patch().high().y : chart.patch().low().y;
        trim.margin = isAbove ? clearance : 0;
        if (isAbove)
            trim.addWindow(chart);
    }
    for (const UnwrappedRing& band : bands) {
        Contour& contour = trim.contours.emplace_back();
        for (int round = -3; round <= 3; ++round)
            std::ranges::copy(shifted(band.contour, 1.0 * round * band.advance), std::back_inserter(contour));
        contour.back().startsChord = false;
        contour.push_back(onChart(chart, {contour.back().uv.x, trim.low.y}));
        contour.push_back(onChart(chart, {contour.front().uv.x, trim.low.y}));
    }
    for (const UnwrappedRing& hole : std::span(holes, rings.end()))
        trim.addHole(chart, hole.contour);
    return trim;
}

/// What lies on one side of a line of the grid: the higher if `sense` is 1, the lower if it is -1.
std::vector<Contour> clipped(const Chart& chart, std::span<const Contour> contours, int axis, double line,
                             double sense) {
    std::vector<Contour> parts;
    for (const Contour& contour : contours) {
        Contour part;
        for (std::size_t index = 0; index < contour.size(); ++index) {
            const ChartPoint& from = contour[index];
            const ChartPoint& to = contour[(index + 1) % contour.size()];
            const bool startsInside = sense * (from.uv[axis] - line) >= 0;
            if (startsInside)
                part.push_back(from);
            if (startsInside == (sense * (to.uv[axis] - line) >= 0))
                continue;
            const double share = (line - from.uv[axis]) / (to.uv[axis] - from.uv[axis]);
            glm::dvec2 uv = glm::mix(from.uv, to.uv, share);
            uv[axis] = line;
            part.push_back({uv, from.startsChord ? glm::mix(from.point, to.point, share) : chart.at(uv),
                            from.startsChord && !startsInside});
        }
        if (part.size() > 2)
            parts.push_back(std::move(part));
    }
    return parts;
}

void fillCell(const Chart& chart, std::span<const Contour> contours, glm::dvec2 low, glm::dvec2 size, Shell& face) {
    Shell flat;
    Shell curved;
    std::vector<Loop> loops;
    for (const Contour& contour : contours) {
        Loop& loop = loops.emplace_back();
        for (const ChartPoint& point : contour) {
            loop.push_back(count(flat.points));
            flat.points.emplace_back((point.uv - low) / size, 0);
            curved.points.push_back(point.point);
        }
    }
    fill(flat, loops, {0, 0, 1});
    for (const Point& crossing : std::span(flat.points).subspan(curved.points.size()))
        curved.points.push_back(chart.at(low + size * glm::dvec2(crossing)));
    for (const Facet& facet : flat.facets)
        if (areaVector(flat.cornersOf(facet)).z > 1e-9)
            curved.facets.push_back(facet);
    append(face, curved);
}

void fillGrid(const Chart& chart, std::span<const Contour> contours, std::array<std::span<const double>, 2> lines,
              Shell& face) {
    if (contours.empty())
        return;
    const std::size_t axis = lines[0].size() >= lines[1].size() ? 0 : 1;
    const std::span<const double> across = lines[axis];
    if (across.size() == 2) {
        const glm::dvec2 low(lines[0][0], lines[1][0]);
        fillCell(chart, contours, low, glm::dvec2(lines[0][1], lines[1][1]) - low, face);
        return;
    }
    const std::size_t middle = across.size() / 2;
    for (const double sense : {-1.0, 1.0}) {
        lines[axis] = sense < 0 ? across.first(middle + 1) : across.subspan(middle);
        fillGrid(chart, clipped(chart, contours, static_cast<int>(axis), across[middle], sense), lines, face);
    }
}

/// Empty if the rings are better read with u and v exchanged.
std::optional<Shell> faceOn(const Chart& chart, std::span<const Polyline> rings, const Chords& chords,
                            bool mayDecline) {
    std::vector<UnwrappedRing> unwrapped;
    for (const Polyline& ring : rings)
        if (ring.size() > 2)
            unwrapped.push_back(unwrap(chart, contourOf(chart, ring)));
    const auto goesAround = [&](int axis) {
        return std::ranges::any_of(unwrapped, [&](const UnwrappedRing& ring) { return ring.advance[axis] != 0; });
    };
    if (goesAround(1) && mayDecline)
        return std::nullopt;
    if (goesAround(1))
        throw ShapeError("an edge winds around its surface in both directions");
    Trim trim = goesAround(0) ? trimAround(chart, std::move(unwrapped)) : trimWithin(chart, std::move(unwrapped));
    Shell face;
    if (!glm::all(glm::greaterThan(trim.high, trim.low)))
        return face;
    for (int axis = 0; axis < 2; ++axis)
        trim.contours =
            clipped(chart, clipped(chart, trim.contours, axis, trim.low[axis], 1), axis, trim.high[axis], -1);
    std::array<std::vector<double>, 2> grid = chart.gridOver(trim.low + glm::dvec2(0, trim.margin), trim.high, chords);
    grid[1].front() = trim.low.y;
    // Rings often run along an equator or a knot. A line of the grid in the same place would leave a crack there.
    for (std::vector<double>& lines : grid)
        for (std::size_t line = 1; line + 1 < lines.size(); ++line)
            lines[line] += 1e-6 * (lines[line + 1] - lines[line]);
    fillGrid(chart, trim.contours, {grid[0], grid[1]}, face);
    weld(face);
    return face;
}

}  // namespace

Shell trimmedFace(const Patch& patch, std::span<const Polyline> rings, const Chords& chords) {
    const Chart exchanged({[&](glm::dvec2 uv) { return patch.exact({uv.y, uv.x}); }, {patch.lines[1], patch.lines[0]}});
    if (!exchanged.isPole(patch.low().x) && !exchanged.isPole(patch.high().x))
        if (std::optional<Shell> face = faceOn(Chart(patch), rings, chords, true))
            return std::move(*face);
    // The exchange turns the normal around.
    std::vector<Polyline> backwards(rings.begin(), rings.end());
    for (Polyline& ring : backwards)
        std::ranges::reverse(ring);
    Shell face = *faceOn(exchanged, backwards, chords, false);
    turnInsideOut(face);
    return face;
}

}  // namespace hullwalk::cad
