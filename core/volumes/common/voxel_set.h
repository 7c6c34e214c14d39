#pragma once

#include <vector>

#include "core/base/progress.h"
#include "core/volumes/common/welded_mesh.h"

namespace hullwalk {

/// Voxels are numbered up each column first, so that a word of a VoxelSet is a run of 64 above one another.
using Voxel = std::uint32_t;

/// A box of cubic voxels. Those of its outer layers hold no triangle, and stand for all that lies beyond.
struct VoxelGrid {
    static constexpr int kBorder = 4;  // layers

    glm::vec3 origin{0};
    float side = 1;             // m
    glm::ivec3 size{3, 64, 3};  // y is a multiple of 64

    /// Over the box, or over its middle if that would take more than `mostWords`.
    [[nodiscard]] static VoxelGrid over(const Box& box, float side, std::size_t mostWords);

    [[nodiscard]] glm::ivec3 cellAt(glm::vec3 point) const {
        const glm::vec3 cell = (point - origin) / side;
        const auto clamped = [&](int axis) { return std::clamp(cell[axis], 0.0f, static_cast<float>(size[axis] - 1)); };
        return {clamped(0), clamped(1), clamped(2)};
    }

    [[nodiscard]] Voxel voxelOf(glm::uvec3 cell) const { return cell.x * strides().x + cell.y + cell.z * strides().z; }

    /// From a voxel to the next on each axis.
    [[nodiscard]] glm::uvec3 strides() const { return {size.y, 1, size.x * size.y}; }

    [[nodiscard]] Box boundsOf(Voxel voxel) const;
};

/// Some of a grid's voxels, as bits.
class VoxelSet {
public:
    explicit VoxelSet(const VoxelGrid& grid);
    VoxelSet(const VoxelSet& other);
    VoxelSet(VoxelSet&&) = default;
    VoxelSet& operator=(const VoxelSet&) = default;
    VoxelSet& operator=(VoxelSet&&) = default;

    /// Those that a triangle touches. Its work is bounded by the sizes of the grid and the mesh, beyond which it
    /// leaves triangles out.
    [[nodiscard]] static VoxelSet touchedBy(const WeldedMesh& mesh, const VoxelGrid& grid, const Progress& progress);

    [[nodiscard]] const VoxelGrid& grid() const { return grid_; }
    [[nodiscard]] bool contains(Voxel voxel) const { return (words_[voxel / 64] >> voxel % 64 & 1U) != 0; }
    [[nodiscard]] bool meets(const Box& box) const;

    /// Makes `meets` quick for large boxes. No voxel may be added afterwards.
    void summarise();

    void insert(Voxel voxel) { words_[voxel / 64] |= std::uint64_t{1} << voxel % 64; }
    void invert();
    void add(const VoxelSet& other);
    void keep(const VoxelSet& other);
    void remove(const VoxelSet& other);

    [[nodiscard]] bool contains(glm::vec3 point) const { return contains(grid_.voxelOf(grid_.cellAt(point))); }

    /// So many times, adds all that share a face with one of the set, and keeps only those of `within`.
    void dilate(std::size_t layers, const VoxelSet* within = nullptr);

    /// In order, those of `within` that are not in the set, but share a face with one that is.
    [[nodiscard]] std::vector<Voxel> borderIn(const VoxelSet& within) const;

    /// Adds the seeds, and all of `within` that is joined to them by faces. Returns how many were new.
    std::size_t flood(std::span<const Voxel> seeds, const VoxelSet& within);

private:
    [[nodiscard]] bool meets(glm::ivec3 low, glm::ivec3 high, std::uint32_t word, std::uint64_t bits) const;
    [[nodiscard]] std::size_t tileOf(int x, int z) const;
    void insertRow(glm::ivec3 low, glm::ivec3 high);
    [[nodiscard]] std::size_t insert(const Triangle& triangle);

    VoxelGrid grid_;
    std::vector<std::uint64_t> words_;
    std::vector<std::uint64_t> tiles_;  // for each square of columns, the union of them; or empty
};

}  // namespace hullwalk
