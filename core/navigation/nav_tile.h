#pragma once

#include <memory>

#include "core/motion/walk.h"

namespace hullwalk {

/// How a scene is cut into square tiles of small cells, for one body.
struct TileGrid {
    static constexpr int kCells = 128;  // along a tile's side

    TileGrid(const Box& scene, const WalkSettings& body);

    Box bounds;
    float cell;        // m across
    float cellHeight;  // m
    glm::ivec2 size;   // in tiles, along x and z

    [[nodiscard]] float side() const { return kCells * cell; }
    [[nodiscard]] glm::ivec2 tileAt(glm::vec3 point) const {
        return glm::floor(glm::vec2(point.x - bounds.low.x, point.z - bounds.low.z) / side());
    }
};

/// One tile of a Detour mesh. It has no data if the tile has no floor.
struct NavTile {
    std::unique_ptr<unsigned char, void (*)(void*)> data{nullptr, nullptr};
    int bytes = 0;
};

/// The ground in one tile that the body's centre can be above. Recast finds the floor among the volumes' faces; where
/// it would then shrink that by whole cells, the body itself is tried. Throws Error if Recast fails.
[[nodiscard]] NavTile buildNavTile(const Sweeper& sweeper, const WalkSettings& body, const TileGrid& grid,
                                   glm::ivec2 tile);

}  // namespace hullwalk
