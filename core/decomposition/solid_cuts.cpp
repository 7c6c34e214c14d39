#include "core/decomposition/solid_cuts.h"

#include <tbb/parallel_for.h>

#include <numeric>

#include "core/base/tolerances.h"
#include "core/decomposition/engine_hull.h"
#include "core/geometry/bounding.h"
#include "core/geometry/convex_shape.h"
#include "core/volumes/clip_polygon.h"
#include "core/volumes/welded_mesh.h"

namespace hullwalk {
namespace {

/// What of a shell lies behind some planes.
struct Chunk {
    std::vector<Triangle> triangles;
    std::vector<Plane> cell;
    FittedHull fitted;
    bool whole = false;  // no cut was found for it
};

/// The triangles that hang together by edges of exactly two. Boxes that touch along an edge stay apart.
void addShells(const WeldedMesh& mesh, std::vector<Chunk>& chunks) {
    std::vector<bool> taken(mesh.triangles().size());
    std::vector<std::uint32_t> pending;
    const auto reachAcross = [&](std::uint32_t from, std::uint32_t to) {
        const auto hasEdge = [&](std::uint32_t other) {
            return glm::any(glm::equal(mesh.triangles()[other], glm::uvec3(to)));
        };
        if (std::ranges::count_if(mesh.trianglesAt(from), hasEdge) != 2)
            return;
        for (const std::uint32_t other : mesh.trianglesAt(from)) {
            if (!taken[other] && hasEdge(other)) {
                taken[other] = true;
                pending.push_back(other);
            }
        }
    };
    for (std::uint32_t seed = 0; seed < taken.size(); ++seed) {
        if (taken[seed])
            continue;
        taken[seed] = true;
        chunks.emplace_back();
        for (pending = {seed}; !pending.empty();) {
            const glm::uvec3 corners = mesh.triangles()[pending.back()];
            chunks.back().triangles.push_back(mesh.corners(pending.back()));
            pending.pop_back();
            for (int side = 0; side < 3; ++side)
                reachAcross(corners[side], corners[(side + 1) % 3]);
        }
    }
}

class Cutter {
public:
    Cutter(const MeshDistance& meshDistance, float tolerance, float size)
        : meshDistance_(meshDistance), tolerance_(tolerance), onPlane_(2e-6f * size) {}

    void fit(Chunk& chunk) const {
        chunk.fitted.hull = convexHull(pointsOf(chunk));
        chunk.fitted.gap = roughGap(meshDistance_, chunk.fitted.hull, tolerance_);
    }

    /// By the plane that leaves the two hulls smallest.
    [[nodiscard]] std::optional<std::array<Chunk, 2>> cut(const Chunk& chunk) const {
        // Planes are judged on a sample. The largest triangles are all in it, since each of them matters.
        constexpr std::size_t kSample = 250;
        Chunk sample{chunk.triangles, chunk.cell, chunk.fitted};
        std::ranges::stable_sort(sample.triangles, std::greater(), areaOf);
        if (const std::size_t size = sample.triangles.size(); size > 2 * kSample) {
            for (std::size_t i = 0; i < kSample; ++i)
                sample.triangles[kSample + i] = sample.triangles[kSample + i * (size - kSample) / kSample];
            sample.triangles.resize(2 * kSample);
        }
        const std::vector<Plane> planes = candidatesFor(sample);
        std::vector<double> costs(planes.size());
        const bool flat = hullShape(chunk.fitted.hull, {}).innerRadius < 0.25f * tolerance_;
        tbb::parallel_for(std::size_t{0}, planes.size(), [&](std::size_t index) {
            const std::array<Chunk, 2> sides = split(sample, planes[index]);
            const double first = sizeOf(sides[0], flat);
            const double second = sizeOf(sides[1], flat);
            // No one cut shrinks a ring, and the even one is then the best start.
            costs[index] = first + second + 0.06 * std::abs(first - second);
        });
        const auto best = std::ranges::min_element(costs);
        if (best == costs.end() || !std::isfinite(*best))
            return std::nullopt;
        std::array<Chunk, 2> sides = split(chunk, planes[static_cast<std::size_t>(best - costs.begin())]);
        for (Chunk& side : sides)
            fit(side);
        return sides;
    }

private:
    [[nodiscard]] std::vector<Plane> candidatesFor(const Chunk& chunk) const {
        constexpr std::size_t kFacePlanes = 14;
        const std::vector<glm::vec3> points = placedVertices(chunk.fitted.hull);
        std::vector<Plane> planes;
        const auto offer = [&](glm::vec3 normal, glm::vec3 through) {
            const Plane plane{normal, -glm::dot(normal, through)};
            const auto isSame = [&](const Plane& other) {
                return std::abs(glm::dot(other.normal, normal)) > 0.9999f &&
                       std::abs(other.distance(through)) < 0.1f * tolerance_;
            };
            const auto [low, high] =
                std::ranges::minmax(points, {}, [&](glm::vec3 point) { return plane.distance(point); });
            if (std::min(-plane.distance(low), plane.distance(high)) > 0.25f * tolerance_ &&
                std::ranges::none_of(planes, isSame))
                planes.push_back(plane);
        };
        for (const auto& [a, b, c] : chunk.triangles)
            if (planes.size() < kFacePlanes)
                offer(unitOr(glm::cross(b - a, c - a), kUp), a);
        const glm::vec3 worst = chunk.fitted.gap.point;
        const auto [a, b, c] = meshDistance_.triangles()[meshDistance_.nearest(worst).triangle];
        const glm::vec3 facing = unitOr(glm::cross(b - a, c - a), kUp);
        offer(facing, a);
        for (const auto& [from, to] : {std::pair(a, b), std::pair(b, c), std::pair(c, a)})
            offer(unitOr(glm::cross(to - from, facing), kUp), from);

        const OrientedBox box = hullShape(chunk.fitted.hull, chunk.fitted.hull.centroid).box;
        const Box bounds = boundsOf(points);
        for (int axis = 0; axis < 3; ++axis) {
            offer(box.pose.rotation[axis], box.pose.position);
            offer(box.pose.rotation[axis], worst);
            offer(glm::mat3(1)[axis], worst);
            for (const float share : {0.1f, 0.2f, 0.35f, 0.5f, 0.65f, 0.8f, 0.9f})
                offer(glm::mat3(1)[axis], bounds.low + share * bounds.size());
        }
        return planes;
    }

    [[nodiscard]] std::array<Chunk, 2> split(const Chunk& chunk, const Plane& plane) const {
        std::array<Chunk, 2> sides{{{{}, chunk.cell}, {{}, chunk.cell}}};
        sides[0].cell.push_back(plane);
        sides[1].cell.push_back({-plane.normal, -plane.d});
        std::vector<ClipPolygon> pieces;
        for (const Triangle& triangle : chunk.triangles) {
            const glm::vec3 heights(plane.distance(triangle[0]), plane.distance(triangle[1]),
                                    plane.distance(triangle[2]));
            const bool behind = largest(-heights) > onPlane_;
            const bool before = largest(heights) > onPlane_;
            ClipPolygon piece(triangle);
            if (!behind && !before) {
                // A face in the plane goes with the solid that it bounds.
                sides[meshDistance_.isInside(piece.middle() + 4 * onPlane_ * plane.normal) ? 1 : 0].triangles.push_back(
                    triangle);
            } else if (pieces.clear(); behind && before && piece.cut({heights.x, heights.y, heights.z}, pieces)) {
                pieces.insert(pieces.begin(), piece);
                for (std::size_t side = 0; side < 2; ++side)
                    for (std::size_t i = 2; i < pieces[side].size; ++i)
                        sides[side].triangles.push_back(
                            {pieces[side].corners[0], pieces[side].corners[i - 1], pieces[side].corners[i]});
            } else {
                sides[before ? 1 : 0].triangles.push_back(triangle);
            }
        }
        return sides;
    }

    /// The corners of its triangles, and those corners of its cell that are inside a solid.
    [[nodiscard]] std::vector<glm::vec3> pointsOf(const Chunk& chunk) const {
        std::vector<glm::vec3> points;
        for (const Triangle& triangle : chunk.triangles)
            points.insert(points.end(), triangle.begin(), triangle.end());
        const std::vector<Plane>& cell = chunk.cell;
        for (std::size_t i = 2; i < cell.size(); ++i) {
            for (std::size_t pair = 0; pair < i * i; ++pair) {
                const Plane& second = cell[pair / i];
                const Plane& third = cell[pair % i];
                const glm::dmat3 normals(cell[i].normal, second.normal, third.normal);
                if (pair / i >= pair % i || std::abs(glm::determinant(normals)) < 1e-4)
                    continue;
                const glm::dvec3 offsets(cell[i].d, second.d, third.d);
                const glm::vec3 within = -(offsets + 8.0 * onPlane_) * glm::inverse(normals);
                if (std::ranges::all_of(cell, [&](const Plane& plane) { return plane.distance(within) < 0; }) &&
                    meshDistance_.isInside(within))
                    points.emplace_back(-offsets * glm::inverse(normals));
            }
        }
        return points;
    }

    /// Its hull's volume, or for a flat one its area.
    [[nodiscard]] double sizeOf(const Chunk& chunk, bool flat) const {
        if (chunk.triangles.empty())
            return kInfinity;
        FarthestFirst grown;
        grown.grow(pointsOf(chunk));
        const std::vector<Triangle> faces = hullTriangles(grown);
        return flat ? std::transform_reduce(faces.begin(), faces.end(), 0.0, std::plus(), areaOf)
                    : enclosedVolume(faces);
    }

    const MeshDistance& meshDistance_;
    float tolerance_;
    float onPlane_;  // m
};

}  // namespace

Gap roughGap(const MeshDistance& meshDistance, const Polytope& hull, float tolerance) {
    return meshDistance.widestGap(
        withFewVertices(hull),
        {.precision = 0.25f * tolerance, .openRadius = kOpenSpaceTolerances * tolerance, .mostPieces = 6});
}

std::vector<FittedHull> cutIntoSolids(std::span<const SceneObject> objects, const MeshDistance& meshDistance,
                                      std::size_t most, float tolerance, const Progress& progress) {
    constexpr std::size_t kMostShells = 400;  // more are quicker to cut anew than to merge
    std::vector<Chunk> chunks;
    Box bounds;
    for (const SceneObject& object : objects) {
        if (!object.collider)
            addShells(WeldedMesh(*object.mesh, object.transform), chunks);
        bounds.grow(object.bounds);
    }
    if (chunks.size() > std::max(most, kMostShells))
        chunks = {{{meshDistance.triangles().begin(), meshDistance.triangles().end()}}};
    const Cutter cutter(meshDistance, tolerance, largest(glm::max(-bounds.low, bounds.high)));
    tbb::parallel_for(std::size_t{0}, chunks.size(), [&](std::size_t chunk) { cutter.fit(chunks[chunk]); });

    const auto looseness = [](const Chunk& chunk) { return chunk.whole ? 0 : chunk.fitted.gap.distance; };
    for (std::size_t cuts = 1; cuts < most && !chunks.empty(); ++cuts) {
        progress.throwIfCancelled();
        Chunk& loosest = *std::ranges::max_element(chunks, {}, looseness);
        if (looseness(loosest) <= tolerance)
            break;
        loosest.whole = true;
        if (std::optional<std::array<Chunk, 2>> sides = cutter.cut(loosest)) {
            loosest = std::move((*sides)[0]);
            chunks.push_back(std::move((*sides)[1]));
        }
    }
    std::vector<FittedHull> hulls;
    hulls.reserve(chunks.size());
    for (Chunk& chunk : chunks)
        hulls.push_back(std::move(chunk.fitted));
    return hulls;
}

}  // namespace hullwalk
