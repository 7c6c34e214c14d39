#include "core/import/cad/operand.h"

namespace hullwalk::cad {
namespace {

bool edgesPairUp(const Shell& shell) {
    std::array<std::vector<std::uint64_t>, 2> edges;
    for (const Facet& facet : shell.facets) {
        for (int corner = 0; corner < 3; ++corner) {
            const std::uint32_t from = facet.corners[corner];
            const std::uint32_t to = facet.corners[(corner + 1) % 3];
            edges[from < to ? 0 : 1].push_back(std::uint64_t{std::min(from, to)} << 32U | std::max(from, to));
        }
    }
    std::ranges::sort(edges[0]);
    std::ranges::sort(edges[1]);
    return edges[0] == edges[1];
}

}  // namespace

Operand::Operand(Shell shell) : shell_(std::move(shell)) {
    weld(shell_);
    watertight_ = edgesPairUp(shell_);
    if (watertight_)
        faceOutwards(shell_);
    std::vector<Extent> extents;
    extents.reserve(shell_.facets.size());
    for (const Facet& facet : shell_.facets) {
        const std::array<Point, 3> corners = shell_.cornersOf(facet);
        const Extent& extent = extents.emplace_back(extentOf(corners));
        const Point area = areaVector(corners);
        normals_.push_back(glm::length(area) > 1e-10 * extent.diagonal() ? glm::normalize(area) : Point(0));
    }
    index_ = ExtentIndex(extents);
}

bool Operand::contains(Point point) const {
    // No model is aligned with these, so a ray does not graze an edge.
    constexpr std::array kWays{Point(0.83125477, 0.43390911, 0.34750321), Point(-0.37120953, 0.88734101, -0.27353771),
                               Point(-0.41719037, -0.21893459, 0.88205327)};
    if (!index_.extent().overlaps({point, point}))
        return false;
    if (watertight_)
        return windingAlong(point, kWays[0]) != 0;
    int escapes = 0;
    for (const Point& way : kWays)
        for (const double sense : {1.0, -1.0})
            if (windingAlong(point, sense * way) % 2 == 0 && ++escapes > 1)
                return false;
    return true;
}

std::optional<double> Operand::crossing(std::uint32_t facet, Point from, Point way) const {
    const auto [a, b, c] = shell_.cornersOf(shell_.facets[facet]);
    const auto sideOf = [&](Point p, Point q) { return glm::dot(glm::cross(p - from, q - from), way) > 0; };
    const double approach = glm::dot(normals_[facet], way);
    if (approach == 0 || sideOf(a, b) != (approach > 0) || sideOf(b, c) != (approach > 0) ||
        sideOf(c, a) != (approach > 0))
        return std::nullopt;
    return glm::dot(a - from, normals_[facet]) / approach;
}

int Operand::windingAlong(Point from, Point way) const {
    int winding = 0;
    index_.along(from, way, std::numeric_limits<double>::infinity(), kCoincident, [&](std::uint32_t facet) {
        if (crossing(facet, from, way).value_or(0) > 0)
            winding += glm::dot(normals_[facet], way) > 0 ? 1 : -1;
    });
    return winding;
}

}  // namespace hullwalk::cad
