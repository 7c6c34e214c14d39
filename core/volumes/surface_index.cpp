#include "core/volumes/surface_index.h"

namespace hullwalk {
namespace {

std::vector<Box> triangleBounds(const WeldedMesh& mesh) {
    std::vector<Box> boxes;
    boxes.reserve(mesh.triangles().size());
    for (std::uint32_t triangle = 0; triangle < mesh.triangles().size(); ++triangle)
        boxes.push_back(boundsOf(mesh.corners(triangle)));
    return boxes;
}

}  // namespace

SurfaceIndex::SurfaceIndex(const WeldedMesh& mesh)
    : tree_(triangleBounds(mesh)), frames_(tree_.cells().size()), spots_(mesh.triangles().size()) {
    const TriangleFrame outOfReach({glm::vec3(1e15f), glm::vec3(1e15f), glm::vec3(1e15f)});
    for (std::uint32_t cell = 0; cell < frames_.size(); ++cell) {
        for (std::uint32_t slot = 0; slot < kBlockWidth; ++slot) {
            const std::uint32_t id = tree_.cells()[cell].ids[slot];
            const bool isTriangle = (id & Octree::kCellBit) == 0;
            const auto floats = std::bit_cast<std::array<float, TriangleFrame::kFloats>>(
                isTriangle ? TriangleFrame(mesh.corners(id)) : outOfReach);
            for (std::size_t row = 0; row < floats.size(); ++row)
                frames_[cell].rows[row][slot] = floats[row];
            if (isTriangle) {
                frames_[cell].slots |= 1U << slot;
                spots_[id] = cell * kBlockWidth + slot;
            }
        }
    }
}

}  // namespace hullwalk
