#pragma once

#include "core/base/progress.h"
#include "core/scene/scene.h"

namespace hullwalk {

/// Neighbouring triangles of one material, which are culled together and drawn at one level of detail.
struct LodCluster {
    /// No cluster of a solid material has more triangles, once it is cut.
    static constexpr std::uint32_t kMostTriangles = 2048;

    struct Level {
        std::size_t firstTriangle;  // among all of the model's
        std::uint32_t triangleCount;
        float error;  // in the mesh's units; how far it may lie from the first level
    };

    Box bounds;
    std::uint32_t material;
    std::vector<Level> levels;  // finest first. All have the same rim, so neighbours never gape

    /// The coarsest that is good enough.
    [[nodiscard]] const Level& levelWithin(float error) const {
        return *std::find_if(levels.rbegin(), levels.rend() - 1,
                             [error](const Level& level) { return level.error <= error; });
    }
};

/// How to draw a model's meshes quickly.
struct LodClusters {
    std::shared_ptr<const Model> model;
    std::vector<std::vector<LodCluster>> ofMesh;
    std::vector<std::vector<glm::uvec3>> triangles;  // of each mesh: all levels, in the order that reuses vertices best
};

/// About a second for a million triangles, on TBB's threads.
[[nodiscard]] LodClusters buildLodClusters(std::shared_ptr<const Model> model, Progress& progress);

}  // namespace hullwalk
