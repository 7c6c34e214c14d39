#include "core/decomposition/cutting/chunk.h"

#include <bit>

#include "core/volumes/common/clip_polygon.h"

namespace hullwalk {
namespace {

/// Most of them once, where neighbouring triangles come together.
std::vector<glm::vec3> cornersOf(std::span<const Triangle> triangles) {
    // A small table of the latest corners finds nearly all repeats, and needs no branch.
    constexpr std::uint32_t kSlotBits = 10;
    std::vector<glm::uvec3> latest(1U << kSlotBits, glm::uvec3(kNone));
    std::vector<glm::vec3> points(3 * triangles.size());
    std::size_t kept = 0;
    for (const Triangle& triangle : triangles) {
        for (const glm::vec3& corner : triangle) {
            const auto bits = std::bit_cast<glm::uvec3>(corner);
            glm::uvec3& slot =
                latest[(bits.x * 0x9E3779B1U + bits.y * 0x85EBCA77U + bits.z * 0xC2B2AE3DU) >> (32 - kSlotBits)];
            points[kept] = corner;
            kept += ((slot.x ^ bits.x) | (slot.y ^ bits.y) | (slot.z ^ bits.z)) != 0 ? 1U : 0U;
            slot = bits;
        }
    }
    points.resize(kept);
    return points;
}

}  // namespace

// A file's flat face is only as flat as its last decimal. A cut along it must not leave bits of it on the other side,
// where they would span a wide gap.
ChunkCutter::ChunkCutter(const MeshDistance& mesh, float harmless) : mesh_(mesh) {
    const Box bounds = mesh.tree().bounds();
    const float rounding = 2e-6f * largest(glm::max(-bounds.low, bounds.high));
    onPlane_ = std::max(rounding, std::min(1e-4f * bounds.diagonal(), harmless));
}

std::array<Chunk, 2> ChunkCutter::split(const Chunk& chunk, const Plane& plane) const {
    std::array<Chunk, 2> sides;
    split(chunk, plane, sides);
    return sides;
}

void ChunkCutter::split(const Chunk& chunk, const Plane& plane, std::array<Chunk, 2>& sides) const {
    for (Chunk& side : sides) {
        side.cell = chunk.cell;
        side.shell = chunk.shell;
        side.isFilled = chunk.isFilled;
        side.triangles.clear();
        side.triangles.reserve(chunk.triangles.size());
    }
    sides[0].cell.push_back(plane);
    sides[1].cell.push_back(plane.flipped());
    std::vector<ClipPolygon> pieces;
    for (auto next = chunk.triangles.begin(); next != chunk.triangles.end();) {
        const Triangle& triangle = *next++;
        const glm::vec3 heights(plane.distance(triangle[0]), plane.distance(triangle[1]), plane.distance(triangle[2]));
        const bool behind = largest(-heights) > onPlane_;
        const bool before = largest(heights) > onPlane_;
        if (behind != before) {
            // Most triangles lie on the same side as the one before, and are copied together.
            const Plane& away = sides[before ? 1 : 0].cell.back();
            const auto first = std::prev(next);
            next = std::find_if(next, chunk.triangles.end(), [away, limit = -onPlane_](const Triangle& other) {
                return std::max({away.distance(other[0]), away.distance(other[1]), away.distance(other[2])}) >= limit;
            });
            sides[before ? 1 : 0].triangles.insert(sides[before ? 1 : 0].triangles.end(), first, next);
            continue;
        }
        ClipPolygon piece(triangle);
        if (!behind) {
            sides[isInSolidOf(chunk, piece.middle() + onPlane_ * plane.normal) ? 1 : 0].triangles.push_back(triangle);
        } else if (pieces.clear(); piece.cut({heights.x, heights.y, heights.z}, pieces)) {
            pieces.insert(pieces.begin(), piece);
            for (std::size_t side = 0; side < 2; ++side)
                for (std::size_t i = 2; i < pieces[side].size; ++i)
                    sides[side].triangles.push_back(
                        {pieces[side].corners[0], pieces[side].corners[i - 1], pieces[side].corners[i]});
        }
    }
}

std::vector<glm::vec3> ChunkCutter::pointsOf(const Chunk& chunk) const {
    std::vector<glm::vec3> points = cornersOf(chunk.triangles);
    const std::vector<Plane>& cell = chunk.cell;
    const auto isInCell = [&](glm::vec3 point, float margin) {
        return std::ranges::all_of(cell, [&](const Plane& plane) { return plane.distance(point) < margin; });
    };
    for (std::size_t i = 2; i < cell.size() && chunk.isFilled; ++i) {
        for (std::size_t pair = 0; pair < i * i; ++pair) {
            const Plane& second = cell[pair / i];
            const Plane& third = cell[pair % i];
            const glm::dmat3 normals(cell[i].normal, second.normal, third.normal);
            if (pair / i >= pair % i || std::abs(glm::determinant(normals)) < 1e-4)
                continue;
            const glm::dvec3 offsets(cell[i].d, second.d, third.d);
            const glm::vec3 within = -(offsets + 2.0 * onPlane_) * glm::inverse(normals);
            if (!isInCell(within, 0) || !isInSolidOf(chunk, within))
                continue;
            // The edge of a sharp wedge is far from the point within it, and may lie beyond another plane.
            const glm::vec3 corner = -offsets * glm::inverse(normals);
            points.push_back(isInCell(corner, onPlane_) ? corner : within);
        }
    }
    return points;
}

}  // namespace hullwalk
