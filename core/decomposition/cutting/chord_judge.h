#pragma once

#include "core/base/four.h"
#include "core/decomposition/cutting/chunk.h"
#include "core/decomposition/cutting/cut_tree.h"
#include "core/decomposition/cutting/distance_grid.h"

namespace hullwalk {

/// Judges a part without its hull, by the chords between points on its surface: a chord that leaves the solid shows a
/// gap. That is rough, but takes under a microsecond, so that a search can try some hundred thousand cuts.
class ChordJudge {
public:
    static constexpr std::size_t kMostPoints = 2048;
    static constexpr std::size_t kBlock = 16;  // points that lie together, and are tested at once

    struct Members {
        std::uint16_t block;
        std::uint16_t mask;  // a bit for each of its points
    };

    /// Some of the points, by rising blocks.
    struct Part {
        std::size_t size = 0;
        std::array<Members, kMostPoints / kBlock> all;

        [[nodiscard]] std::span<const Members> blocks() const { return std::span(all).first(size); }
    };

    ChordJudge(const Chunk& chunk, const ChunkCutter& cutter, const DistanceGrid& grid, std::size_t points, Dice& dice);

    /// Takes in one more point of the surface, while there is room. Parts that were split off before lack it.
    void learn(glm::vec3 point);

    [[nodiscard]] const Part& whole() const { return whole_; }
    [[nodiscard]] static std::size_t sizeOf(const Part& part) { return part.size; }
    [[nodiscard]] static std::uint64_t digestOf(const Part& part);
    [[nodiscard]] std::array<Part, 2> split(const Part& part, const Plane& plane) const;
    [[nodiscard]] Looseness looseness(const Part& part) const;
    [[nodiscard]] Sketch sketch(const Part& part) const;

private:
    /// The discs that four points stand for.
    struct Discs {
        std::array<Four, 3> centre;
        std::array<Four, 3> axis;  // the normal times the radius
        Four radiusSquared;
    };

    void add(std::size_t block, glm::vec3 point, const Triangle& triangle, float radius);
    void addRoughFaces();

    const ChunkCutter& cutter_;
    const DistanceGrid& grid_;
    float spacing_ = 0;  // m between the points
    Part whole_;
    std::vector<glm::vec3> points_;  // a little inside the solid, so that a cut along a face leaves them behind it
    std::vector<glm::vec3> places_;  // of the points in the grid
    std::vector<Discs> discs_;
    std::vector<Plane> faces_;           // facing out of the solid
    std::vector<std::uint16_t> faceOf_;  // the same for all points of one plane
    std::vector<std::uint8_t> grades_;   // for each point, a row with the gaps of its chords to all the points
    std::array<Looseness, 256> ofGrade_;
};

}  // namespace hullwalk
