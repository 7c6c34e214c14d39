#pragma once

#include "core/decomposition/common/half_spaces.h"
#include "core/decomposition/cutting/distance_grid.h"
#include "core/decomposition/cutting/flat_face.h"

namespace hullwalk {

/// Climbs from a place on a face to a local maximum of the distance to a mesh. Lengths are in the grid's spacings.
class RidgeClimber {
public:
    /// The face and the grid must outlive it.
    RidgeClimber(const FlatFace& face, glm::vec2 start, const DistanceGrid& grid)
        : face_(face), grid_(grid), place_(start) {}

    /// Where the nearest triangles are looked up. The grid is quicker, but its distances may be a tenth too wide.
    enum class Lookup : std::uint8_t { Grid, Mesh };

    /// Goes on from where it is, and returns the gap that it reaches. It gives up once that is unlikely to get over
    /// `least`.
    float climb(Lookup lookup, float least);

    [[nodiscard]] glm::vec2 place() const { return place_; }

private:
    static constexpr std::size_t kSides = 3;
    static constexpr std::size_t kMostSites = 16;

    [[nodiscard]] MeshDistance::Nearest nearestAt(glm::vec2 place, Lookup lookup) const;
    bool addSite(std::uint32_t triangle);
    [[nodiscard]] glm::vec3 bestStep(float pull);

    const FlatFace& face_;
    const DistanceGrid& grid_;
    glm::vec2 place_;
    float gap_ = 0;
    std::array<std::uint32_t, kMostSites> sites_{};  // the triangles that were nearest somewhere on the way
    std::size_t siteCount_ = 0;
    std::size_t linearised_ = 0;                         // of the sites, about this place
    std::array<HalfSpace, kSides + kMostSites> bounds_;  // on a step's x and y, and on the gap after it
};

}  // namespace hullwalk
