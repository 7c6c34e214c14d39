#pragma once

#include "core/geometry/incremental_hull.h"
#include "core/geometry/plane.h"

namespace hullwalk {

/// Finds hulls that may leave points a little outside, and so have few faces. It keeps its memory between them.
class RoughHull {
public:
    /// Its faces, until the next call; none if the points lie on one line. There must be a point.
    /// With a budget of vertices, the farthest points are taken first, and `shortfall` is found.
    [[nodiscard]] std::span<const Triangle> of(std::span<const glm::vec3> points, float slack, std::size_t budget = 0);

    /// How far the points would stand out, had the last hull stopped at its budget: the mean height of the next few.
    [[nodiscard]] float shortfall() const { return shortfall_; }

private:
    /// The points that lie over one face.
    struct Outside {
        std::vector<glm::vec3> points;
        glm::vec3 farthest{0};
        float height = 0;
    };

    [[nodiscard]] bool start(std::span<const glm::vec3> points);
    void file(std::span<const std::uint32_t> faces, float slack);

    IncrementalHull hull_;
    std::vector<Outside> outside_;  // for each face
    std::vector<glm::vec3> unfiled_;
    std::vector<Triangle> faces_;
    float shortfall_ = 0;
};

}  // namespace hullwalk
