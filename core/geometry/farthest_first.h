#pragma once

#include <span>
#include <vector>

#include "core/geometry/incremental_hull.h"

namespace hullwalk {

/// Grows the hull of a set of points, taking them in the order of their distance from the centroid, farthest first.
/// One object can grow many hulls, and keeps its memory between them.
class FarthestFirst {
public:
    /// Stops once `maxPoints` are in, and leaves the rest outside. A point within the resolution of the hull is
    /// passed over. `points` must not be empty.
    void grow(std::span<const glm::vec3> points, std::size_t maxPoints = kNone);

    [[nodiscard]] glm::vec3 centroid() const { return centroid_; }

    /// m; what rounding lets us tell apart at this size.
    [[nodiscard]] float resolution() const { return resolution_; }

    /// All the points, relative to the centroid, farthest first.
    [[nodiscard]] std::span<const glm::vec3> sorted() const { return sorted_; }

    /// Relative to the centroid. Null where the points lie on one line, from the first sorted one to `farEnd`.
    [[nodiscard]] const IncrementalHull* hull() const { return hasArea_ ? &hull_ : nullptr; }

    /// The point farthest from the first sorted one.
    [[nodiscard]] glm::vec3 farEnd() const { return farEnd_; }

private:
    void sortByDistance(std::span<const glm::vec3> points);
    [[nodiscard]] bool startHull();
    [[nodiscard]] bool standsClear(glm::vec3 point) const;
    void fileUnder(std::span<const std::uint32_t> faces, std::uint32_t point);
    void addTheRest(std::uint32_t first, std::size_t maxPoints);

    glm::vec3 centroid_{0};
    glm::vec3 farEnd_{0};
    float resolution_ = 0;
    bool hasArea_ = false;
    std::vector<glm::vec3> sorted_;
    IncrementalHull hull_;

    // Each point still outside is filed under one face that it sees, in a linked list.
    std::vector<std::uint32_t> faceOf_;
    std::vector<std::uint32_t> nextPoint_;
    std::vector<std::uint32_t> firstPoint_;
    std::vector<std::uint32_t> orphans_;
};

}  // namespace hullwalk
