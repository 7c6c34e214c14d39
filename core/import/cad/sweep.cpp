#include "core/import/cad/sweep.h"

#include <glm/ext/matrix_transform.hpp>
#include <utility>

#include "core/import/cad/fill.h"

namespace hullwalk::cad {
namespace {

constexpr double kMostSweptPoints = 2e7;

std::size_t pointsOf(const Region& region) {
    std::size_t points = 0;
    for (const Polyline& outline : region.outlines)
        points += outline.size();
    return points;
}

void checkSweptSize(const Region& region, std::size_t sections) {
    if (static_cast<double>(pointsOf(region)) * static_cast<double>(sections) > kMostSweptPoints)
        throw ShapeError("a sweep needs over twenty million points");
}

/// Parameters from 0 to 1, by length.
Curve byShareOfLength(Polyline outline, bool closed) {
    if (closed)
        outline.push_back(outline[0]);
    Curve curve = curveThrough(std::move(outline));
    for (std::size_t end = 1; end < curve.points.size(); ++end)
        curve.parameters[end] = curve.parameters[end - 1] + glm::distance(curve.points[end - 1], curve.points[end]);
    const double length = curve.last();
    if (!(length > 0 && std::isfinite(length)))
        throw ShapeError("a profile has no size");
    for (double& parameter : curve.parameters)
        parameter /= length;
    return curve;
}

/// The farthest that the two triangles of a side lie from the ruled surface between the sections.
double twistBetween(const Region& a, const Region& b) {
    double twist = 0;
    for (std::size_t outline = 0; outline < a.outlines.size(); ++outline) {
        const Polyline& from = a.outlines[outline];
        const Polyline& to = b.outlines[outline];
        for (std::size_t index = 0; index + (a.closed ? 0 : 1) < from.size(); ++index) {
            const std::size_t next = (index + 1) % from.size();
            const Point normal = unitOr(glm::cross(to[next] - from[index], to[index] - from[next]), Point(0));
            twist = std::max(twist, std::abs(glm::dot(from[next] - from[index], normal)) / 2);
        }
    }
    return twist;
}

std::vector<Loop> addSection(Shell& shell, const Region& section) {
    std::vector<Loop> loops;
    loops.reserve(section.outlines.size());
    for (const Polyline& outline : section.outlines)
        loops.push_back(shell.addPoints(outline));
    return loops;
}

void addSides(Shell& shell, std::span<const Loop> from, std::span<const Loop> to, bool closed) {
    for (std::size_t outline = 0; outline < from.size(); ++outline) {
        const Loop& a = from[outline];
        const Loop& b = to[outline];
        for (std::size_t index = 0; index + (closed ? 0 : 1) < a.size(); ++index) {
            const std::size_t next = (index + 1) % a.size();
            shell.facets.push_back({{a[index], a[next], b[next]}});
            shell.facets.push_back({{a[index], b[next], b[index]}});
        }
    }
}

bool sectionsMeet(const Region& a, const Region& b) {
    return std::ranges::equal(a.outlines[0], b.outlines[0], coincide);
}

/// The vector, turned by the least rotation that takes one unit direction to the other.
Point carried(Point vector, Point from, Point to) {
    const double cosine = glm::dot(from, to);
    return cosine > -0.999999 ? vector - glm::dot(vector, to) / (1 + cosine) * (from + to) : vector;
}

}  // namespace

Region regionWithin(std::vector<Polyline> rings) {
    for (Polyline& ring : rings) {
        ring = withoutRepeats(ring, true);
        const bool isOuter = &ring == rings.data();
        if (ring.size() > 2 && (areaVector(ring).z > 0) != isOuter)
            std::reverse(ring.begin() + 1, ring.end());
    }
    if (rings.empty() || rings[0].size() < 3)
        throw ShapeError("a profile has no area");
    std::erase_if(rings, [](const Polyline& ring) { return ring.size() < 3; });
    return {std::move(rings)};
}

Region placed(Region region, const glm::dmat4& matrix) {
    for (Polyline& outline : region.outlines)
        transform(outline, matrix);
    return region;
}

double reachOf(const Region& region) {
    double reach = 0;
    for (const Point& point : region.outlines[0])
        reach = std::max(reach, glm::length(point));
    return reach;
}

void match(Region& a, Region& b) {
    if (a.outlines.size() != b.outlines.size())
        throw ShapeError("two profiles of one sweep have different numbers of holes");
    for (std::size_t outline = 0; outline < a.outlines.size(); ++outline) {
        if (a.outlines[outline].size() == b.outlines[outline].size())
            continue;
        const Curve first = byShareOfLength(std::exchange(a.outlines[outline], {}), a.closed);
        const Curve second = byShareOfLength(std::exchange(b.outlines[outline], {}), a.closed);
        std::vector<double> shares;
        std::ranges::set_union(first.parameters, second.parameters, std::back_inserter(shares));
        for (const double share : std::span(shares).first(shares.size() - (a.closed ? 1 : 0))) {
            a.outlines[outline].push_back(first.at(share));
            b.outlines[outline].push_back(second.at(share));
        }
    }
}

Region blended(Region a, const Region& b, double share) {
    for (std::size_t outline = 0; outline < a.outlines.size(); ++outline)
        for (std::size_t index = 0; index < a.outlines[outline].size(); ++index)
            a.outlines[outline][index] = glm::mix(a.outlines[outline][index], b.outlines[outline][index], share);
    return a;
}

Shell loft(std::span<const Region> sections, const Chords& chords) {
    constexpr double kMostSteps = 256;
    if (sections.size() < 2)
        throw ShapeError("a sweep has no length");
    const Region& start = sections[0];
    Shell shell;
    std::vector<Loop> first = addSection(shell, start);
    std::vector<Loop> last = first;
    for (std::size_t section = 1; section < sections.size(); ++section) {
        const Region& from = sections[section - 1];
        const Region& to = sections[section];
        const auto steps = static_cast<int>(std::min(kMostSteps, twistBetween(from, to) / chords.error)) + 1;
        for (int step = 1; step <= steps; ++step) {
            std::vector<Loop> next =
                step == steps ? addSection(shell, to) : addSection(shell, blended(from, to, 1.0 * step / steps));
            addSides(shell, last, next, start.closed);
            last = std::move(next);
        }
        checkSweptSize(start, shell.points.size() / pointsOf(start));
    }
    if (start.filled && (sections.size() == 2 || !sectionsMeet(start, sections.back()))) {
        for (Loop& loop : first)
            std::ranges::reverse(loop);
        fillFace(shell, first);
        fillFace(shell, last);
    }
    if (start.filled)
        faceOutwards(shell);
    return shell;
}

Shell extrude(const Region& region, Point way) {
    return loft(std::array{region, placed(region, glm::translate(glm::dmat4(1), way))}, {});
}

Shell revolve(const Region& start, const Region& end, Point origin, Point axis, double angle, const Chords& chords) {
    double radius = 0;
    for (const Region* region : {&start, &end})
        for (const Point& point : region->outlines[0])
            radius = std::max(radius, glm::length(glm::cross(point - origin, axis)));
    if (std::abs(angle) > kFullTurn - 1e-5)
        angle = kFullTurn;
    const std::uint32_t steps = chords.countFor(radius, angle / 4) * 4;
    checkSweptSize(start, steps);
    std::vector<Region> sections;
    for (std::uint32_t step = 0; step <= steps; ++step) {
        const double share = 1.0 * step / steps;
        const glm::dmat4 turn = glm::rotate(glm::translate(glm::dmat4(1), origin), share * angle, axis);
        sections.push_back(placed(blended(start, end, share), glm::translate(turn, -origin)));
    }
    Shell shell = loft(sections, chords);
    weld(shell);
    return shell;
}

Shell sweep(const Region& region, const Curve& path, const Reference& reference, const Chords& chords) {
    std::vector<std::size_t> stops{0};
    for (std::size_t index = 1; index < path.points.size(); ++index)
        if (glm::distance(path.points[stops.back()], path.points[index]) > 10 * kCoincident)
            stops.push_back(index);
    if (stops.size() < 2)
        throw ShapeError("a sweep has no length");
    checkSweptSize(region, stops.size());
    const std::size_t last = stops.size() - 1;
    const auto chordAfter = [&](std::size_t stop) {
        return directionOf(path.points[stops[stop + 1]] - path.points[stops[stop]]);
    };
    std::vector<Region> sections;
    Point heading = chordAfter(0);
    Point side = frameAt({}, heading, {1, 0, 0})[0];
    for (std::size_t stop = 0; stop <= last; ++stop) {
        const Point point = path.points[stops[stop]];
        const double parameter = path.parameters[stops[stop]];
        const bool isEnd = (stop == 0 || stop == last) && !path.isClosed();
        const Point in = isEnd ? path.tangentAt(parameter) : chordAfter((stop + last - 1) % last);
        const Point out = isEnd ? in : chordAfter(stop % last);
        const Point mitre = unitOr(in + out, in);
        const glm::dmat4 frame =
            frameAt(point, mitre, reference ? reference(parameter, point) : carried(side, heading, mitre));
        heading = stop < last ? chordAfter(stop) : out;
        side = carried(frame[0], mitre, heading);

        // A mitre is wider than the section, in the direction of the bend.
        const Point bend = unitOr(out - in, Point(0));
        const double widening = 1 / std::max(0.1, glm::dot(in, mitre)) - 1;
        glm::dmat4 stretched((glm::dmat3(1) + widening * glm::outerProduct(bend, bend)) * glm::dmat3(frame));
        stretched[3] = frame[3];
        sections.push_back(placed(region, stretched));
    }
    return loft(sections, chords);
}

}  // namespace hullwalk::cad
