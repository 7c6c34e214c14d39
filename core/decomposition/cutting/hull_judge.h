#pragma once

#include "core/decomposition/cutting/chunk.h"
#include "core/decomposition/cutting/cut_tree.h"
#include "core/decomposition/cutting/face_gaps.h"
#include "core/decomposition/cutting/rough_hull.h"

namespace hullwalk {

/// Judges a part by its hull, whose faces it samples in a distance grid. For one thread.
class HullJudge {
public:
    using Part = Chunk;

    HullJudge(const ChunkCutter& cutter, const DistanceGrid& grid) : cutter_(cutter), grid_(grid) {}

    /// With the vertices that are near one another made one, where that leaves far fewer triangles.
    [[nodiscard]] Part coarsened(const Chunk& chunk) const;

    [[nodiscard]] static std::size_t sizeOf(const Part& part) { return part.triangles.size(); }
    [[nodiscard]] static std::uint64_t digestOf(const Part& part);
    [[nodiscard]] std::array<Part, 2> split(const Part& part, const Plane& plane) const {
        return cutter_.split(part, plane);
    }
    void split(const Part& part, const Plane& plane, std::array<Part, 2>& sides) const {
        cutter_.split(part, plane, sides);
    }

    /// As `widestGapOn` its hull's faces.
    [[nodiscard]] FaceGap widestGap(const Part& part, float least = 0, float most = kInfinity) const;

    /// The inverse of `loosenessOf`.
    [[nodiscard]] float gapThatCosts(double cost) const;

    [[nodiscard]] Looseness loosenessOf(const FaceGap& gap) const;
    [[nodiscard]] Looseness looseness(const Part& part) const { return loosenessOf(widestGap(part)); }
    [[nodiscard]] Sketch sketch(const Part& part) const;

private:
    const ChunkCutter& cutter_;
    const DistanceGrid& grid_;
    mutable RoughHull hull_;
};

}  // namespace hullwalk
