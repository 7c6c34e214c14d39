#include "tests/support/reference.h"

namespace hullwalk::test {
namespace {

using Point = glm::dvec3;
using Corners = std::array<Point, 3>;

double pointToSegment(Point p, Point a, Point b) {
    const double squared = glm::dot(b - a, b - a);
    const double t = squared > 0 ? std::clamp(glm::dot(p - a, b - a) / squared, 0.0, 1.0) : 0;
    return glm::distance(p, a + t * (b - a));
}

double segmentToSegment(Point p, Point q, Point a, Point b) {
    double best =
        std::min({pointToSegment(p, a, b), pointToSegment(q, a, b), pointToSegment(a, p, q), pointToSegment(b, p, q)});
    const Point u = q - p;
    const Point v = b - a;
    const double determinant = glm::dot(u, u) * glm::dot(v, v) - glm::dot(u, v) * glm::dot(u, v);
    if (determinant > 0) {
        const double s = (glm::dot(u, v) * glm::dot(v, p - a) - glm::dot(v, v) * glm::dot(u, p - a)) / determinant;
        best = std::min(best, pointToSegment(p + std::clamp(s, 0.0, 1.0) * u, a, b));
    }
    return best;
}

double segmentToTriangle(Point p, Point q, const Corners& t) {
    double best = std::min(
        {segmentToSegment(p, q, t[0], t[1]), segmentToSegment(p, q, t[1], t[2]), segmentToSegment(p, q, t[2], t[0])});
    Point normal = glm::cross(t[1] - t[0], t[2] - t[0]);
    if (glm::length(normal) < 1e-14)
        return best;
    normal = glm::normalize(normal);
    const auto isOver = [&](Point x) {
        return glm::dot(glm::cross(t[1] - t[0], x - t[0]), normal) >= 0 &&
               glm::dot(glm::cross(t[2] - t[1], x - t[1]), normal) >= 0 &&
               glm::dot(glm::cross(t[0] - t[2], x - t[2]), normal) >= 0;
    };
    const double before = glm::dot(p - t[0], normal);
    const double after = glm::dot(q - t[0], normal);
    if (before * after < 0 && isOver(p + (q - p) * (before / (before - after))))
        return 0;
    if (isOver(p))
        best = std::min(best, std::abs(before));
    return isOver(q) ? std::min(best, std::abs(after)) : best;
}

double triangleToTriangle(const Corners& a, const Corners& b) {
    double best = kInfinity;
    for (std::size_t i = 0; i < 3; ++i)
        best = std::min({best, segmentToTriangle(a[i], a[(i + 1) % 3], b), segmentToTriangle(b[i], b[(i + 1) % 3], a)});
    return best;
}

}  // namespace

Reference::Reference(std::vector<Triangle> triangles) : triangles_(std::move(triangles)) {
    Box all;
    for (const Triangle& triangle : triangles_)
        all.grow(boxes_.emplace_back(boundsOf(triangle), boxes_.size()).first);
    std::ranges::sort(boxes_, {}, [&](const auto& entry) {
        const glm::ivec3 cell = 40.0f * (entry.first.centre() - all.low) / (all.diagonal() + 1e-9f);
        return std::tuple(cell.x, cell.z, cell.y, entry.second);
    });
    runs_.resize((boxes_.size() + kRun - 1) / kRun);
    for (std::size_t i = 0; i < boxes_.size(); ++i)
        runs_[i / kRun].grow(boxes_[i].first);
}

double Reference::pathClearance(const Probe& probe, glm::vec3 motion, float reach) const {
    const Point start = probe.position;
    const Point top = start + Point(probe.axis);
    const Point direction = motion;
    const Box path = boundsOf(std::array<glm::vec3, 4>{start, top, start + direction, top + direction}).padded(1e-3f);
    const Box near = path.padded(reach);
    double best = reach;
    for (std::size_t i = 0; i < boxes_.size(); ++i) {
        if (i % kRun == 0 && !runs_[i / kRun].overlaps(near)) {
            i += kRun - 1;
            continue;
        }
        const auto& [box, index] = boxes_[i];
        if (!box.overlaps(near) ||
            glm::length(glm::max(glm::max(box.low - path.high, path.low - box.high), 0.0f)) > best)
            continue;
        const Corners corners{triangles_[index][0], triangles_[index][1], triangles_[index][2]};
        if (start == top || direction == Point(0))
            best = std::min(best, segmentToTriangle(start, top + direction, corners));
        else
            best = std::min({best, triangleToTriangle({start, top, top + direction}, corners),
                             triangleToTriangle({start, top + direction, start + direction}, corners)});
    }
    return best;
}

}  // namespace hullwalk::test
