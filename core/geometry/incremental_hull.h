#pragma once

#include <array>
#include <span>
#include <vector>

#include "core/geometry/box.h"
#include "core/geometry/distance.h"

namespace hullwalk {

/// A convex hull of triangles that grows by one point at a time.
///
/// Points are snapped to a grid of 2^29 cells across, on which every side test is exact, so no input can tear the
/// hull. It starts as one triangle with two sides, and a point in that triangle's plane is moved off it by one cell.
class IncrementalHull {
public:
    struct Face {
        std::array<std::uint32_t, 3> corners;     // anticlockwise from outside
        std::array<std::uint32_t, 3> neighbours;  // across the edge from each corner to the next
        glm::vec<3, std::int64_t> normal;         // outwards, of any length
        std::uint32_t seenAt = 0;                 // the last look that saw it
        bool alive = true;
    };

    /// An edge between a face that a point sees and one that it does not.
    struct HorizonEdge {
        std::uint32_t from;
        std::uint32_t to;
        std::uint32_t hiddenFace;
    };

    /// Begins again. All later points must lie in `bounds`. Returns false if the triangle has no area.
    [[nodiscard]] bool start(const Box& bounds, const Triangle& first);

    /// Begins again with all of these points, of which there must be one. Returns false if they lie on a line.
    [[nodiscard]] bool startAround(const Box& bounds, std::span<const glm::vec3> points);

    [[nodiscard]] bool sees(glm::vec3 point, std::uint32_t face) const { return side(snap(point), faces_[face]) > 0; }

    /// Finds what the point sees, and changes nothing. Returns false if it lies in the hull.
    /// `seenFace`, a face that it is known to see, saves the search for one.
    [[nodiscard]] bool look(glm::vec3 point, std::uint32_t seenFace = kNone);

    /// Adds the point of the last look: it replaces the seen faces by one new face for each horizon edge.
    void extend();

    [[nodiscard]] std::span<const std::uint32_t> seenFaces() const { return seen_; }
    [[nodiscard]] std::span<const HorizonEdge> horizon() const { return horizon_; }
    [[nodiscard]] std::span<const std::uint32_t> newFaces() const { return new_; }

    /// Replaced faces stay in the list, not alive, until their place is used again.
    [[nodiscard]] std::span<const Face> faces() const { return faces_; }
    [[nodiscard]] std::size_t faceCount() const { return faces_.size() - free_.size(); }
    [[nodiscard]] bool solid() const { return points_.size() > 3; }

    /// In the order of insertion, with those that later faces have covered.
    [[nodiscard]] std::span<const glm::vec3> points() const { return points_; }

    [[nodiscard]] Triangle cornersOf(const Face& face) const {
        return {points_[face.corners[0]], points_[face.corners[1]], points_[face.corners[2]]};
    }

    [[nodiscard]] static glm::vec3 unitNormal(const Face& face) { return glm::normalize(glm::dvec3(face.normal)); }

private:
    using Cell = glm::vec<3, std::int64_t>;
    __extension__ using Wide = __int128;

    [[nodiscard]] Cell snap(glm::vec3 point) const { return Cell((glm::dvec3(point) - gridOrigin_) * gridScale_); }

    [[nodiscard]] Wide side(const Cell& cell, const Face& face) const {
        const Cell offset = cell - cells_[face.corners[0]];
        return Wide{offset.x} * face.normal.x + Wide{offset.y} * face.normal.y + Wide{offset.z} * face.normal.z;
    }

    [[nodiscard]] Face makeFace(std::uint32_t a, std::uint32_t b, std::uint32_t c) const;
    [[nodiscard]] std::uint32_t findSeenFace();

    glm::dvec3 gridOrigin_{0};
    double gridScale_ = 1;
    std::vector<glm::vec3> points_;
    std::vector<Cell> cells_;
    std::vector<Face> faces_;
    std::vector<std::uint32_t> free_;

    glm::vec3 lookPoint_{0};
    Cell lookCell_{0};
    std::uint32_t looks_ = 0;
    std::vector<std::uint32_t> seen_;
    std::vector<HorizonEdge> horizon_;
    std::vector<std::uint32_t> new_;
    std::vector<std::uint32_t> newFaceFrom_;  // for each point, the new face whose horizon edge starts there
};

}  // namespace hullwalk
