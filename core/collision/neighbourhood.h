#pragma once

#include "core/spatial/box_tree.h"

namespace hullwalk {

/// The volumes around a probe's last position, which spare its next steps the traversal of the index.
struct Neighbourhood {
    static constexpr std::uint32_t kMostBlocks = 32;

    /// Eight volumes. With each is the separating plane of an earlier step, which mostly serves the next ones too.
    struct Block {
        BoxBlock boxes;
        std::array<FloatBlock, 4> planes;  // x, y, z and d, in the scene; all zero where none is known

        void clear() {
            boxes.clear();
            planes = {};
        }

        void setPlane(std::uint32_t slot, const Plane& plane) {
            planes[0][slot] = plane.normal.x;
            planes[1][slot] = plane.normal.y;
            planes[2][slot] = plane.normal.z;
            planes[3][slot] = plane.d;
        }
    };

    Box region;  // every volume that overlaps it is listed, unless it is `crowded`
    bool crowded = false;
    std::uint32_t lastHit = kNone;  // a VolumeId; it is tested first, so that it can rule the others out

    std::uint32_t blockCount = 0;
    std::array<Block, kMostBlocks> blocks{};
};

}  // namespace hullwalk
