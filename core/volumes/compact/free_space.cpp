#include "core/volumes/compact/free_space.h"

#include "core/volumes/compact/careful_flood.h"

namespace hullwalk {
namespace {

constexpr float kVoxelSide = 0.57f;  // radii; the diagonal must stay under 1

}  // namespace

VoxelSet freeSpaceOf(const WeldedMesh& mesh, const SurfaceIndex& surface, const Box& focus, const Visitor& ball,
                     const Narrowing& narrowing, const Progress& progress) {
    // Nothing can be enclosed in what is thinner than the ball, and floats are too coarse for the grid of a tiny one.
    if (!(-largest(-focus.size()) > 2 * ball.radius) ||
        ball.radius < 1e-4f * largest(glm::max(-focus.low, focus.high))) {
        VoxelSet everywhere({});
        everywhere.invert();
        return everywhere;
    }
    const std::size_t mostWords = std::clamp<std::size_t>(64 * mesh.triangles().size(), 1U << 23U, 1U << 24U);
    const VoxelGrid grid = VoxelGrid::over(focus, kVoxelSide * ball.radius, mostWords);
    auto [reached, withMargin, tightWays, pockets] =
        floodAround(VoxelSet::touchedBy(mesh, grid, progress), surface, ball, narrowing.margin, progress);
    if (pockets.empty())
        return std::move(reached);

    // A hole in a level's skin is often just as wide as the ball, and would make all that is solid count as free.
    VoxelSet doubtful = std::move(withMargin).value();
    doubtful.invert();
    doubtful.keep(reached);
    for (const Voxel pocket : pockets) {
        if (!doubtful.contains(pocket))
            continue;
        VoxelSet sealed(grid);
        sealed.flood(std::array{pocket}, doubtful);
        doubtful.remove(sealed);
        std::vector<Box> ways;
        for (const VoxelStep& step : tightWays)
            if (sealed.contains(step.second))
                ways.push_back(faceOf(step, grid));
        if (narrowing.narrow(ways))
            reached.remove(sealed);
    }
    return std::move(reached);
}

}  // namespace hullwalk
