#pragma once

#include "core/base/four.h"
#include "core/geometry/polytope.h"

namespace hullwalk {

/// A polytope's planes by fours, to tell quickly where a polygon lies.
class PlaneRows {
public:
    struct Heights {
        float separation;  // m; all the points lie at least this far above one plane
        float protrusion;  // m; some point lies this far above some plane
    };

    PlaneRows() = default;

    explicit PlaneRows(const Polytope& polytope)
        : centroid_(polytope.centroid), rows_((polytope.planes.size() + 3) / 4) {
        for (std::size_t index = 0; index < 4 * rows_.size(); ++index) {
            const auto [normal, d] = polytope.planes[std::min(index, polytope.planes.size() - 1)];
            Row& row = rows_[index / 4];
            row.x[index % 4] = normal.x;
            row.y[index % 4] = normal.y;
            row.z[index % 4] = normal.z;
            row.d[index % 4] = d;
        }
    }

    [[nodiscard]] Heights heightsOf(std::span<const glm::vec3> points) const {
        const Four none = Four{} - kInfinity;
        Four separation = none;
        Four protrusion = none;
        for (const Row& row : rows_) {
            Four lowest = -none;
            for (const glm::vec3& point : points) {
                const glm::vec3 own = point - centroid_;
                const Four height = row.x * own.x + row.y * own.y + row.z * own.z + row.d;
                lowest = height < lowest ? height : lowest;
                protrusion = height > protrusion ? height : protrusion;
            }
            separation = lowest > separation ? lowest : separation;
        }
        const auto highest = [](Four four) { return std::max({four[0], four[1], four[2], four[3]}); };
        return {highest(separation), highest(protrusion)};
    }

private:
    struct Row {
        Four x;
        Four y;
        Four z;
        Four d;
    };

    glm::vec3 centroid_{0};
    std::vector<Row> rows_;
};

}  // namespace hullwalk
