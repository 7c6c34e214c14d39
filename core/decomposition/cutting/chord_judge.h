#pragma once

#include <optional>

#include "core/decomposition/cutting/chord_loops.h"
#include "core/decomposition/cutting/chunk.h"
#include "core/decomposition/cutting/cut_tree.h"
#include "core/decomposition/cutting/distance_grid.h"

namespace hullwalk {

/// Judges a part without its hull, by the chords between points on its surface: a chord that leaves the solid shows a
/// gap. That is rough, but takes under a microsecond, so that a search can try some hundred thousand cuts.
class ChordJudge {
public:
    using Part = PointSet;

    static constexpr float kPower = 8;  // of the gaps in its own costs

    ChordJudge(const Chunk& chunk, const ChunkCutter& cutter, const DistanceGrid& grid, std::size_t points, Dice& dice);

    /// Takes in one more point of the surface, while there is room. Parts that were split off before lack it.
    void learn(glm::vec3 point);

    /// For so many more points.
    [[nodiscard]] std::size_t room() const { return points_.size() - whole_.size(); }

    [[nodiscard]] const Part& whole() const { return whole_; }
    [[nodiscard]] glm::vec3 point(std::size_t index) const { return points_[index]; }

    /// Of the flat face that a point lies on, facing out of the solid.
    [[nodiscard]] std::optional<Plane> faceAt(std::size_t point) const;

    [[nodiscard]] static std::size_t sizeOf(const Part& part) {
        return static_cast<std::size_t>(std::popcount(part.blocks));
    }
    [[nodiscard]] static std::uint64_t digestOf(const Part& part);

    /// A point whose disc the plane cuts goes to both sides.
    void split(const Part& part, PlaneSides& sides, Part& behind, Part& before) const;
    [[nodiscard]] std::array<Part, 2> split(const Part& part, const Plane& plane) const;

    [[nodiscard]] Looseness looseness(const Part& part) const;
    [[nodiscard]] float costOf(const Part& part, const ChordCosts& costs) const;

    /// Calls `visit(point, grade)` for each member, with the grade of its widest chord in the part.
    template <class Visit>
    void forEachWidest(const Part& part, const Visit& visit) const {
        Grades widest;
        loops_.findWidest(chords_.data(), points_.size(), part, widest);
        PointSet::List list;
        for (const std::uint16_t point : part.listed(list))
            visit(point, widest[point / PointSet::kBlock].grades[point % PointSet::kBlock]);
    }

    [[nodiscard]] Sketch sketch(const Part& part) const;

private:
    void add(std::size_t block, glm::vec3 point, const Triangle& triangle, float radius);
    void addRoughFaces();
    [[nodiscard]] std::uint8_t& chord(std::size_t from, std::size_t to);

    const ChunkCutter& cutter_;
    const DistanceGrid& grid_;
    ChordLoops loops_ = chordLoops();
    ChordCosts costs_{kPower};
    float spacing_ = 0;  // m between the points
    Part whole_{};
    std::vector<glm::vec3> points_;  // a little inside the solid, so that a cut along a face leaves them behind it
    std::vector<glm::vec3> places_;  // of the points in the grid
    std::vector<DiscBlock> discs_;
    std::vector<Plane> faces_;             // facing out of the solid
    std::vector<std::uint16_t> faceOf_;    // the same for all points of one plane
    std::vector<std::uint16_t> pointsOn_;  // each face
    std::vector<GradeBlock> chords_;       // as `ChordLoops::findWidest` takes them
    std::array<float, 256> gapOfGrade_{};  // m
};

}  // namespace hullwalk
