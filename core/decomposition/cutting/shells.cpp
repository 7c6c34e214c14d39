#include "core/decomposition/cutting/shells.h"

#include <numeric>

#include "core/scene/joined_mesh.h"

namespace hullwalk {

std::vector<std::vector<Triangle>> shellsOf(const WeldedMesh& mesh) {
    std::vector<std::vector<Triangle>> shells;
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
        shells.emplace_back();
        for (pending = {seed}; !pending.empty();) {
            const glm::uvec3 corners = mesh.triangles()[pending.back()];
            shells.back().push_back(mesh.corners(pending.back()));
            pending.pop_back();
            for (int side = 0; side < 3; ++side)
                reachAcross(corners[side], corners[(side + 1) % 3]);
        }
    }
    return shells;
}

Chunk chunkOfShell(std::vector<Triangle> shell) {
    Mesh mesh;
    for (const Triangle& triangle : shell)
        appendTriangle(mesh, triangle);
    return {std::move(shell), {}, std::make_shared<MeshInterior>(WeldedMesh(mesh, glm::mat4(1)))};
}

std::vector<Chunk> shellsWorthTrying(const WeldedMesh& mesh, double openShare, std::size_t most) {
    std::vector<std::vector<Triangle>> shells = shellsOf(mesh);
    std::vector<double> areas;
    areas.reserve(shells.size());
    for (const std::vector<Triangle>& shell : shells)
        areas.push_back(std::transform_reduce(shell.begin(), shell.end(), 0.0, std::plus(), areaOf));
    const double area = std::reduce(areas.begin(), areas.end());
    if (shells.size() < 2 || shells.size() > most || std::ranges::max(areas) > 0.95 * area)
        return {};
    std::vector<Chunk> chunks;
    double openArea = 0;
    for (std::size_t index = 0; index < shells.size(); ++index)
        openArea += areas[index] * chunks.emplace_back(chunkOfShell(std::move(shells[index]))).shell->openShare();
    return openArea / area <= openShare + 1e-4 ? chunks : std::vector<Chunk>();
}

}  // namespace hullwalk
