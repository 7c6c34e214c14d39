#include "core/geometry/polygon.h"

#include <numeric>

namespace hullwalk {
namespace {

glm::vec2 shadowOf(const Polygon& polygon, glm::vec2 axis) {
    glm::vec2 shadow(kInfinity, -kInfinity);
    for (const glm::vec2& corner : polygon)
        shadow = {std::min(shadow.x, glm::dot(corner, axis)), std::max(shadow.y, glm::dot(corner, axis))};
    return shadow;
}

}  // namespace

std::vector<std::uint32_t> outlineOrder(std::span<const glm::vec2> points) {
    std::vector<std::uint32_t> sorted(points.size());
    std::iota(sorted.begin(), sorted.end(), 0);
    const auto place = [&](std::uint32_t index) { return std::pair(points[index].x, points[index].y); };
    std::ranges::sort(sorted, {}, place);
    sorted.erase(std::unique(sorted.begin(), sorted.end(),
                             [&](std::uint32_t a, std::uint32_t b) { return points[a] == points[b]; }),
                 sorted.end());
    if (sorted.size() < 3)
        return sorted;

    // The lower chain from left to right, and then the upper one back.
    std::vector<std::uint32_t> outline;
    for (int chain = 0; chain < 2; ++chain) {
        const std::size_t start = outline.size();
        for (const std::uint32_t next : sorted) {
            while (outline.size() >= start + 2) {
                const glm::dvec2 from = points[outline[outline.size() - 2]];
                const glm::dvec2 a = glm::dvec2(points[outline.back()]) - from;
                const glm::dvec2 b = glm::dvec2(points[next]) - from;
                if (a.x * b.y > a.y * b.x)
                    break;
                outline.pop_back();
            }
            outline.push_back(next);
        }
        outline.pop_back();
        std::ranges::reverse(sorted);
    }
    return outline;
}

Polygon outlineOf(std::span<const glm::vec2> points) {
    Polygon outline;
    for (const std::uint32_t index : outlineOrder(points))
        outline.push_back(points[index]);
    return outline;
}

std::vector<AxisShadows> shadowsOnAxes(const Polygon& first, const Polygon& second) {
    std::vector<AxisShadows> axes;
    const auto tryAxis = [&](glm::vec2 axis) {
        const auto isParallel = [axis](const AxisShadows& known) {
            return std::abs(known.axis.x * axis.y - known.axis.y * axis.x) < 1e-6f;
        };
        if (std::ranges::any_of(axes, isParallel))
            return;
        const AxisShadows ahead{axis, shadowOf(first, axis), shadowOf(second, axis)};
        const AxisShadows back{-axis, {-ahead.first.y, -ahead.first.x}, {-ahead.second.y, -ahead.second.x}};
        axes.push_back(ahead.gap() >= back.gap() ? ahead : back);
    };
    for (const Polygon* polygon : {&first, &second}) {
        for (std::size_t corner = 0; corner < polygon->size(); ++corner) {
            const glm::vec2 side = (*polygon)[(corner + 1) % polygon->size()] - (*polygon)[corner];
            const glm::vec2 along = lengthSquared(side) > 0 ? glm::normalize(side) : glm::vec2(1, 0);
            tryAxis({along.y, -along.x});
            // A polygon without area also has ends.
            if (polygon->size() < 3)
                tryAxis(along);
        }
    }
    return axes;
}

AxisShadows widestGap(std::span<const AxisShadows> axes) {
    return *std::ranges::max_element(axes, {}, &AxisShadows::gap);
}

}  // namespace hullwalk
