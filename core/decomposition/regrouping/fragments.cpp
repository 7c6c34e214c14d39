#include "core/decomposition/regrouping/fragments.h"

#include "core/volumes/common/clip_polygon.h"

namespace hullwalk {
namespace {

constexpr std::size_t kFewPlanes = 7;

/// Whether any of the plane is left within the bounds, once the cell's planes have clipped it.
bool isAFaceOf(std::span<const Plane> cell, const Plane& plane, const Box& bounds, float margin) {
    const glm::vec3 middle = bounds.centre() - plane.distance(bounds.centre()) * plane.normal;
    const glm::vec3 across = bounds.diagonal() * perpendicular(plane.normal);
    const glm::vec3 along = 2.0f * glm::cross(plane.normal, across);
    ClipPolygon face({middle + 2.0f * across, middle - across + along, middle - across - along});
    std::vector<ClipPolygon> offcuts;
    return std::ranges::all_of(cell, [&](const Plane& other) {
        ClipPolygon::Heights heights{};
        for (std::size_t corner = 0; corner < face.size; ++corner)
            heights[corner] = other.distance(face.corners[corner]) - margin;
        return face.cut(heights, offcuts) || *std::min_element(heights.begin(), heights.begin() + face.size) <= 0;
    });
}

/// Chip after chip would pile up planes that later ones have made needless, and each makes the corners slower to find.
void dropIdlePlanes(std::vector<Plane>& cell, const ChunkCutter& cutter) {
    for (std::size_t index = cell.size(); index-- > 0 && cell.size() > kFewPlanes;)
        if (!isAFaceOf(cell, cell[index], cutter.mesh().tree().bounds(), cutter.onPlane()))
            cell.erase(cell.begin() + static_cast<std::ptrdiff_t>(index));
}

}  // namespace

Fragments fragmentsOf(std::span<const Chunk> chunks, const ChunkCutter& cutter) {
    Fragments fragments;
    for (Chunk chunk : chunks) {  // a copy, which has no spare capacity
        dropIdlePlanes(chunk.cell, cutter);
        std::vector<glm::vec3> points = cutter.pointsOf(chunk);
        if (const Box bounds = boundsOf(points); !points.empty())
            fragments.push_back(std::make_shared<Fragment>(Fragment{std::move(chunk), std::move(points), bounds}));
    }
    return fragments;
}

std::array<Fragments, 2> splitFragments(const Fragments& fragments, const Plane& plane, const ChunkCutter& cutter) {
    std::array<Fragments, 2> sides;
    for (const std::shared_ptr<const Fragment>& fragment : fragments) {
        const auto reaches = [&](float way) {
            return std::ranges::any_of(fragment->points,
                                       [&](glm::vec3 point) { return way * plane.distance(point) > cutter.onPlane(); });
        };
        if (const bool isBefore = reaches(1); !isBefore || !reaches(-1)) {
            sides[isBefore ? 1 : 0].push_back(fragment);
            continue;
        }
        const std::array<Chunk, 2> halves = cutter.split(fragment->chunk, plane);
        for (std::size_t side = 0; side < 2; ++side)
            std::ranges::move(fragmentsOf({&halves[side], 1}, cutter), std::back_inserter(sides[side]));
    }
    return sides;
}

Fragments together(Fragments first, const Fragments& second) {
    first.insert(first.end(), second.begin(), second.end());
    return first;
}

std::vector<glm::vec3> pointsOfFragments(const Fragments& fragments) {
    std::vector<glm::vec3> points;
    for (const std::shared_ptr<const Fragment>& fragment : fragments)
        points.insert(points.end(), fragment->points.begin(), fragment->points.end());
    return points;
}

}  // namespace hullwalk
