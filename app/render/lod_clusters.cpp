// Cluster LOD: a mesh is split into clusters, and meshoptimizer simplifies each with its border locked.
#include "app/render/lod_clusters.h"

#include <meshoptimizer.h>
#include <tbb/parallel_for.h>

namespace hullwalk {
namespace {

struct Placed {
    glm::uvec3 corners;
    glm::vec3 middle;
};

void halveIntoRuns(std::span<Placed> triangles, std::vector<std::span<const Placed>>& runs) {
    if (triangles.size() <= LodCluster::kMostTriangles) {
        runs.emplace_back(triangles);
        return;
    }
    Box box;
    for (const Placed& triangle : triangles)
        box.grow(triangle.middle);
    const int axis = largestAxis(box.size());
    const std::uint32_t half = count(triangles) / 2;
    std::ranges::nth_element(triangles, triangles.begin() + half, {},
                             [axis](const Placed& one) { return one.middle[axis]; });
    halveIntoRuns(triangles.first(half), runs);
    halveIntoRuns(triangles.subspan(half), runs);
}

/// Appends the triangles of its levels.
LodCluster makeCluster(const Mesh& mesh, std::span<const Placed> run, std::uint32_t material,
                       std::vector<glm::uvec3>& out) {
    // meshoptimizer's time goes by the number of vertices that it is given, so it gets only the cluster's.
    std::vector<std::uint32_t> vertices;
    for (const Placed& triangle : run)
        vertices.insert(vertices.end(), {triangle.corners.x, triangle.corners.y, triangle.corners.z});
    std::vector<std::uint32_t> finest = vertices;
    std::ranges::sort(vertices);
    vertices.erase(std::unique(vertices.begin(), vertices.end()), vertices.end());
    for (std::uint32_t& corner : finest)
        corner = static_cast<std::uint32_t>(std::ranges::lower_bound(vertices, corner) - vertices.begin());
    std::vector<glm::vec3> positions(vertices.size());
    std::ranges::transform(vertices, positions.begin(), [&](std::uint32_t vertex) { return mesh.positions[vertex]; });

    LodCluster cluster{boundsOf(positions), material};
    const auto addLevel = [&](std::vector<std::uint32_t>& corners, float error) {
        meshopt_optimizeVertexCache(corners.data(), corners.data(), corners.size(), positions.size());
        cluster.levels.push_back({out.size(), count(corners) / 3, error});
        for (std::size_t first = 0; first < corners.size(); first += 3)
            out.emplace_back(vertices[corners[first]], vertices[corners[first + 1]], vertices[corners[first + 2]]);
    };
    addLevel(finest, 0);

    // It goes by shape alone, so colours in the vertices would smear on a flat wall. There, a level counts as no
    // better than half the width of its triangles.
    const float size = largest(cluster.bounds.size());
    for (std::size_t last = finest.size(); last >= 3 * 64;) {
        std::vector<std::uint32_t> coarser(finest.size());
        float error = 0;
        coarser.resize(meshopt_simplify(coarser.data(), finest.data(), finest.size(), &positions[0].x, positions.size(),
                                        sizeof(glm::vec3), last / 12 * 3, 0.05f, meshopt_SimplifyLockBorder, &error));
        if (coarser.empty() || 3 * coarser.size() > 2 * last)
            break;
        last = coarser.size();
        const float smear = mesh.colours.empty() ? 0 : 0.5f / std::sqrt(static_cast<float>(last));
        addLevel(coarser, size * std::max(error, smear));
    }
    return cluster;
}

void cutMesh(const Model& model, const Mesh& mesh, std::vector<LodCluster>& clusters, std::vector<glm::uvec3>& out,
             const Progress& progress) {
    for (const Surface& surface : mesh.surfaces) {
        const std::span own = std::span(mesh.triangles).subspan(surface.firstTriangle, surface.triangleCount);
        if (model.materials[surface.material].alphaMode == AlphaMode::Blend) {
            clusters.push_back({mesh.boundsOf(surface), surface.material, {{out.size(), surface.triangleCount, 0}}});
            out.insert(out.end(), own.begin(), own.end());
            continue;
        }
        std::vector<Placed> placed;
        placed.reserve(own.size());
        for (const glm::uvec3& t : own)
            placed.push_back({t, mesh.positions[t.x] + mesh.positions[t.y] + mesh.positions[t.z]});
        std::vector<std::span<const Placed>> runs;
        halveIntoRuns(placed, runs);
        std::vector<std::pair<LodCluster, std::vector<glm::uvec3>>> made(runs.size());
        tbb::parallel_for(std::size_t{0}, runs.size(), [&](std::size_t run) {
            progress.throwIfCancelled();
            made[run].first = makeCluster(mesh, runs[run], surface.material, made[run].second);
        });
        for (auto& [cluster, triangles] : made) {
            for (LodCluster::Level& level : cluster.levels)
                level.firstTriangle += out.size();
            clusters.push_back(std::move(cluster));
            out.insert(out.end(), triangles.begin(), triangles.end());
            triangles = std::vector<glm::uvec3>();
        }
    }
    out.shrink_to_fit();
}

}  // namespace

LodClusters buildLodClusters(std::shared_ptr<const Model> model, Progress& progress) {
    const std::size_t meshes = model->meshes.size();
    LodClusters all{std::move(model), std::vector<std::vector<LodCluster>>(meshes),
                    std::vector<std::vector<glm::uvec3>>(meshes)};
    tbb::parallel_for(std::size_t{0}, meshes, [&](std::size_t mesh) {
        cutMesh(*all.model, all.model->meshes[mesh], all.ofMesh[mesh], all.triangles[mesh], progress);
    });
    std::size_t first = 0;
    for (std::size_t mesh = 0; mesh < meshes; ++mesh) {
        for (LodCluster& cluster : all.ofMesh[mesh])
            for (LodCluster::Level& level : cluster.levels)
                level.firstTriangle += first;
        first += all.triangles[mesh].size();
    }
    return all;
}

}  // namespace hullwalk
