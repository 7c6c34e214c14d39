#include "core/decomposition/cutting/hull_judge.h"

#include "core/geometry/distinct_points.h"

namespace hullwalk {
namespace {

constexpr std::size_t kCoarseTriangles = 16'000;
constexpr double kGapPower = 20;
constexpr float kSlack = 0.06f;         // grid spacings; how far a point may lie outside a rough hull
constexpr std::size_t kMostFolded = 4;  // faces of a part that is cut through its creases

bool divides(const Plane& plane, std::span<const Triangle> triangles, float margin) {
    bool behind = false;
    bool before = false;
    return std::ranges::any_of(triangles, [&](const Triangle& triangle) {
        for (const glm::vec3& corner : triangle) {
            behind |= plane.distance(corner) < -margin;
            before |= plane.distance(corner) > margin;
        }
        return behind && before;
    });
}

/// No face of a folded sheet divides it, but the plane that halves a fold does.
std::vector<Plane> creasesOf(std::span<const Plane> faces, std::span<const Triangle> triangles, float margin) {
    std::vector<Plane> creases;
    for (std::size_t pair = 0; pair < faces.size() * faces.size(); ++pair) {
        const std::size_t first = pair / faces.size();
        const std::size_t second = pair % faces.size();
        const float sign = first < second ? 1 : -1;
        const glm::vec3 normal = faces[first].normal + sign * faces[second].normal;
        const float length = glm::length(normal);
        if (length < 0.01f)
            continue;
        const Plane between{normal / length, (faces[first].d + sign * faces[second].d) / length};
        if (divides(between, triangles, margin))
            creases.push_back(between);
    }
    return creases;
}

}  // namespace

/// Vertex clustering (Rossignac and Borrel, 1993). Each cluster's first vertex stands for it, and so is on the surface.
Chunk HullJudge::coarsened(const Chunk& chunk) const {
    if (chunk.triangles.size() < 2 * kCoarseTriangles)
        return chunk;
    float area = 0;
    for (const Triangle& triangle : chunk.triangles)
        area += areaOf(triangle);
    const float side = std::max(std::sqrt(2.5f * area / static_cast<float>(kCoarseTriangles)) / grid_.spacing(), 0.1f);
    DistinctPoints cells(3 * chunk.triangles.size());
    std::vector<glm::vec3> firsts;
    Chunk coarse{{}, chunk.cell, chunk.shell, chunk.isFilled};
    for (Triangle triangle : chunk.triangles) {
        for (glm::vec3& corner : triangle) {
            const std::uint32_t cell = cells.add(glm::floor(grid_.toGrid(corner) / side));
            if (cell == firsts.size())
                firsts.push_back(corner);
            corner = firsts[cell];
        }
        if (triangle[0] != triangle[1] && triangle[1] != triangle[2] && triangle[2] != triangle[0])
            coarse.triangles.push_back(triangle);
    }
    return 2 * coarse.triangles.size() < chunk.triangles.size() && !coarse.triangles.empty() ? coarse : chunk;
}

std::uint64_t HullJudge::digestOf(const Chunk& part) {
    std::uint64_t digest = 0;
    for (const Triangle& triangle : part.triangles) {
        const glm::vec3 sum = triangle[0] + triangle[1] + triangle[2];
        digest = digestWith(digest, std::bit_cast<std::uint32_t>(sum.x + sum.y + sum.z));
    }
    return digest;
}

FaceGap HullJudge::widestGap(const Chunk& part, float least, float most) const {
    if (part.triangles.empty())
        return {};
    return widestGapOn(hull_.of(cutter_.pointsOf(part), kSlack * grid_.spacing()), grid_, least, most);
}

Looseness HullJudge::loosenessOf(const FaceGap& gap) const {
    return {std::pow(gap.distance / grid_.spacing(), kGapPower), gap.distance};
}

float HullJudge::gapThatCosts(double cost) const {
    return grid_.spacing() * static_cast<float>(std::pow(cost, 1 / kGapPower));
}

Sketch HullJudge::sketch(const Chunk& part) const {
    Sketch sketch;
    const std::span<const Triangle> triangles = part.triangles;
    for (std::size_t corner = 0; corner < 3 * triangles.size();
         corner += 1 + 3 * triangles.size() / Sketch::kMostPoints)
        sketch.points.push_back(triangles[corner / 3][corner % 3]);
    // A face of a curved mesh is too small to be worth a cut.
    std::vector<std::pair<float, Plane>> large;
    for (const auto& [a, b, c] : triangles) {
        const glm::dvec3 normal = glm::cross(glm::dvec3(b - a), glm::dvec3(c - a));
        if (const double area = 0.5 * glm::length(normal); area > 4 * grid_.spacing() * grid_.spacing())
            large.emplace_back(area, Plane{glm::normalize(normal), -glm::dot(glm::vec3(glm::normalize(normal)), a)});
    }
    std::ranges::stable_sort(large, std::greater(), &std::pair<float, Plane>::first);
    std::vector<Plane> tried;
    for (const auto& [area, face] : large) {
        const auto isSame = [&, own = face](const Plane& other) {
            const float cosine = glm::dot(other.normal, own.normal);
            return std::abs(cosine) > 0.99999f && std::abs(other.d - cosine * own.d) < 0.01f * grid_.spacing();
        };
        if (sketch.faces.size() == Sketch::kMostFaces || tried.size() == 4 * Sketch::kMostFaces)
            break;
        if (std::ranges::none_of(tried, isSame) && divides(tried.emplace_back(face), triangles, 0.1f * grid_.spacing()))
            sketch.faces.push_back(face);
    }
    if (sketch.faces.empty() && tried.size() <= kMostFolded)
        sketch.faces = creasesOf(tried, triangles, 0.1f * grid_.spacing());
    return sketch;
}

}  // namespace hullwalk
