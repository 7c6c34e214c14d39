#include "core/volumes/common/surface_index.h"

namespace hullwalk {

SurfaceIndex::SurfaceIndex(const WeldedMesh& mesh)
    : tree_(mesh.triangleBounds()), frames_(tree_.nodes().size()), spots_(mesh.triangles().size()) {
    const TriangleFrame outOfReach({glm::vec3(1e15f), glm::vec3(1e15f), glm::vec3(1e15f)});
    for (std::uint32_t node = 0; node < frames_.size(); ++node) {
        for (std::uint32_t slot = 0; slot < kBlockWidth; ++slot) {
            const std::uint32_t id = tree_.nodes()[node].ids[slot];
            const bool isTriangle = (id & BoxTree::kNodeBit) == 0;
            const auto floats = std::bit_cast<std::array<float, TriangleFrame::kFloats>>(
                isTriangle ? TriangleFrame(mesh.corners(id)) : outOfReach);
            for (std::size_t row = 0; row < floats.size(); ++row)
                frames_[node].rows[row][slot] = floats[row];
            if (isTriangle) {
                frames_[node].slots |= 1U << slot;
                spots_[id] = node * kBlockWidth + slot;
            } else if (id != kNone) {
                frames_[id & ~BoxTree::kNodeBit].parent = node;
            }
        }
    }
}

}  // namespace hullwalk
