#pragma once

#include <vector>

#include "core/spatial/octree.h"
#include "core/volumes/welded_mesh.h"

namespace hullwalk {

/// A mesh's triangles, ready for distance queries from any thread.
class SurfaceIndex {
public:
    /// The frames of the triangles in one cell of the octree, with a row for each of a frame's floats.
    struct alignas(32) FrameBlock {
        std::array<FloatBlock, TriangleFrame::kFloats> rows;
        std::uint32_t slots = 0;  // a bit for each that holds a triangle
    };

    explicit SurfaceIndex(const WeldedMesh& mesh);

    [[nodiscard]] std::span<const BoxBlock> cells() const { return tree_.cells(); }
    [[nodiscard]] const FrameBlock& frames(std::uint32_t cell) const { return frames_[cell]; }

    /// The triangle's cell times eight, plus its slot there.
    [[nodiscard]] std::uint32_t spotOf(std::uint32_t triangle) const { return spots_[triangle]; }

private:
    Octree tree_;
    std::vector<FrameBlock> frames_;
    std::vector<std::uint32_t> spots_;
};

}  // namespace hullwalk
