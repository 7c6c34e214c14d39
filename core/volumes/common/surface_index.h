#pragma once

#include <vector>

#include "core/spatial/bvh8.h"
#include "core/volumes/common/welded_mesh.h"

namespace hullwalk {

/// A mesh's triangles, ready for distance queries from any thread.
class SurfaceIndex {
public:
    /// The frames of the triangles in one node of the BVH, with a row for each of a frame's floats.
    struct alignas(32) FrameBlock {
        std::array<FloatBlock, TriangleFrame::kFloats> rows;
        std::uint32_t slots = 0;  // a bit for each that holds a triangle
        std::uint32_t parent = kNone;
    };

    explicit SurfaceIndex(const WeldedMesh& mesh);

    [[nodiscard]] const BoxTree& tree() const { return tree_; }
    [[nodiscard]] std::span<const BoxBlock> nodes() const { return tree_.nodes(); }
    [[nodiscard]] const FrameBlock& frames(std::uint32_t node) const { return frames_[node]; }

    /// The triangle's node times eight, plus its slot there.
    [[nodiscard]] std::uint32_t spotOf(std::uint32_t triangle) const { return spots_[triangle]; }

private:
    Bvh8 tree_;
    std::vector<FrameBlock> frames_;
    std::vector<std::uint32_t> spots_;
};

}  // namespace hullwalk
