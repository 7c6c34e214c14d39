#include "core/import/cad/shell.h"

#include <numeric>

namespace hullwalk::cad {

Loop Shell::addPoints(std::span<const Point> added) {
    Loop loop(added.size());
    std::iota(loop.begin(), loop.end(), count(points));
    points.insert(points.end(), added.begin(), added.end());
    return loop;
}

Extent extentOf(std::span<const Point> points) {
    Extent extent;
    for (const Point& point : points)
        extent.grow(point);
    return extent;
}

Point areaVector(std::span<const Point> polygon) {
    Point twice(0);
    for (std::size_t corner = 2; corner < polygon.size(); ++corner)
        twice += glm::cross(polygon[corner - 1] - polygon[0], polygon[corner] - polygon[0]);
    return 0.5 * twice;
}

Point directionOf(Point vector) {
    const Point unit = unitOr(vector, Point(0));
    if (!(lengthSquared(unit) > 0.5))
        throw ShapeError("a direction has no length");
    return unit;
}

glm::dmat4 frameAt(Point origin, Point z, Point x) {
    z = directionOf(z);
    for (const Point& other : {Point(1, 0, 0), Point(0, 1, 0)})
        if (lengthSquared(glm::cross(z, x)) <= 1e-16 * lengthSquared(x))
            x = other;
    const Point y = directionOf(glm::cross(z, x));
    return {glm::dvec4(glm::cross(y, z), 0), glm::dvec4(y, 0), glm::dvec4(z, 0), glm::dvec4(origin, 1)};
}

void transform(std::span<Point> points, const glm::dmat4& matrix) {
    for (Point& point : points)
        point = transformed(matrix, point);
}

void transform(Shell& shell, const glm::dmat4& matrix) {
    transform(shell.points, matrix);
    if (glm::determinant(glm::dmat3(matrix)) < 0)
        turnInsideOut(shell);
}

void turnInsideOut(Shell& shell) {
    for (Facet& facet : shell.facets)
        std::swap(facet.corners.y, facet.corners.z);
}

void faceOutwards(Shell& shell) {
    double volume = 0;
    for (const Facet& facet : shell.facets) {
        const auto [a, b, c] = shell.cornersOf(facet);
        volume += glm::dot(a - shell.points[0], glm::cross(b - a, c - a));
    }
    if (volume < 0)
        turnInsideOut(shell);
}

void append(Shell& shell, const Shell& added) {
    for (const Facet& facet : added.facets)
        shell.facets.push_back({facet.corners + count(shell.points), facet.colour});
    shell.points.insert(shell.points.end(), added.points.begin(), added.points.end());
}

void paint(Shell& shell, Colour colour) {
    for (Facet& facet : shell.facets)
        if (facet.colour == 0)
            facet.colour = colour;
}

std::vector<std::uint32_t> representativesOf(std::span<const Point> points) {
    // Sorted along a direction that no model is aligned with, points that coincide are near neighbours.
    constexpr Point kSkew(0.5372, 0.6847, 0.4925);
    std::vector<std::pair<double, std::uint32_t>> sorted;
    sorted.reserve(points.size());
    for (const Point& point : points) {
        sorted.emplace_back(glm::dot(point, kSkew), count(sorted));
        if (!std::isfinite(sorted.back().first))
            throw ShapeError("a point's position is not a number");
    }
    std::ranges::sort(sorted);
    std::vector<std::uint32_t> representatives(points.size());
    std::size_t distinct = 0;  // the representatives so far are moved to the front
    for (const auto& [along, point] : sorted) {
        std::uint32_t found = point;
        for (std::size_t other = distinct; found == point && other-- > 0 && along - sorted[other].first <= kCoincident;)
            if (coincide(points[point], points[sorted[other].second]))
                found = sorted[other].second;
        representatives[point] = found;
        if (found == point)
            sorted[distinct++] = {along, point};
    }
    return representatives;
}

void weld(Shell& shell) {
    const std::vector<std::uint32_t> representatives = representativesOf(shell.points);
    std::vector<std::uint32_t> renumbered(shell.points.size(), kNone);
    Shell welded;
    welded.facets.reserve(shell.facets.size());
    for (Facet facet : shell.facets) {
        glm::uvec3& corners = facet.corners;
        corners = {representatives[corners.x], representatives[corners.y], representatives[corners.z]};
        if (corners.x == corners.y || corners.y == corners.z || corners.z == corners.x)
            continue;
        for (int corner = 0; corner < 3; ++corner) {
            std::uint32_t& number = renumbered[corners[corner]];
            if (number == kNone) {
                number = count(welded.points);
                welded.points.push_back(shell.points[corners[corner]]);
            }
            corners[corner] = number;
        }
        welded.facets.push_back(facet);
    }
    shell = std::move(welded);
}

}  // namespace hullwalk::cad
