#pragma once

#include <set>
#include <unordered_set>

#include "core/navigation/nav_tile.h"

class dtNavMesh;       // NOLINT(readability-identifier-naming): Detour's own
class dtNavMeshQuery;  // NOLINT(readability-identifier-naming)

namespace hullwalk {

struct FloorTriangle {
    Triangle corners;
    bool reachable;

    /// m², as seen from above.
    [[nodiscard]] double planArea() const {
        return 0.5 * std::abs(glm::cross(corners[1] - corners[0], corners[2] - corners[0]).y);
    }
};

/// The ground that a body's centre can be above, and which of it the body can walk to and back from.
struct Reach {
    glm::vec3 start{0};  // on the ground
    std::vector<FloorTriangle> floor;
    double area = 0;           // m² from above, that can be reached
    double unreachedArea = 0;  // m², without patches of under 1 m², such as the seats of chairs
    bool complete = true;      // false if it goes on beyond the most that is mapped
};

/// A Detour mesh of the floor around a start. In a large scene it has only the tiles that can be reached.
class NavMesh {
public:
    /// About 100,000 m² for a person.
    static constexpr std::size_t kMostTiles = 4096;

    /// `start` and `goal` are on the ground. With a goal, it maps little more than it takes to get there. Runs on TBB's
    /// threads. Throws Error, or Cancelled if asked to.
    NavMesh(const Sweeper& sweeper, const WalkSettings& body, glm::vec3 start, std::optional<glm::vec3> goal,
            Progress& progress);

    [[nodiscard]] Reach reach() const;

    /// The corners of a short way from the start, on the ground. Empty if there is none.
    [[nodiscard]] std::vector<glm::vec3> cornersTo(glm::vec3 goal) const;

    /// Later ways avoid the polygon at this point.
    void forbid(glm::vec3 point);

    [[nodiscard]] bool isComplete() const { return complete_; }

private:
    using PolygonId = std::uint32_t;

    void addTiles(const Sweeper& sweeper, std::span<const glm::ivec2> tiles, Progress& progress);
    [[nodiscard]] std::vector<glm::ivec2> unbuiltAround(std::span<const PolygonId> polygons) const;

    /// 0 if there is none near.
    [[nodiscard]] PolygonId polygonAt(glm::vec3& point) const;

    /// Those joined to the seed that are not yet in `seen`, to which they are added.
    [[nodiscard]] std::vector<PolygonId> spreadFrom(PolygonId seed, std::unordered_set<PolygonId>& seen) const;

    void addTriangles(PolygonId polygon, bool reachable, std::vector<FloorTriangle>& triangles) const;

    WalkSettings body_;
    TileGrid grid_;
    glm::vec3 start_;
    std::unique_ptr<dtNavMesh, void (*)(dtNavMesh*)> mesh_;
    std::unique_ptr<dtNavMeshQuery, void (*)(dtNavMeshQuery*)> query_;
    std::set<std::pair<int, int>> built_;
    bool complete_ = true;
};

}  // namespace hullwalk
