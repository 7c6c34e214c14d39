#pragma once

#include "core/geometry/support.h"

// GJK: two shapes' distance is that from the origin to the set of all differences between their points.
// Vertices are chosen in floats, and all else is worked in doubles, so that near touch the normal keeps its digits.

namespace hullwalk {

/// A vertex of the first shape, less one of the second.
struct SupportPoint {
    glm::dvec3 point;
    glm::uvec2 vertices;
};

struct Simplex {
    std::array<SupportPoint, 4> corners;
    std::size_t size;
    glm::dvec4 weights{1, 0, 0, 0};  // of the point nearest to the origin

    /// Keeps only the corners that the nearest point needs, and returns that point. Four stay if they hold the origin.
    glm::dvec3 reduce();
};

/// The Minkowski difference of two shapes without their rounding, in the first one's frame.
class Difference {
public:
    Difference(PlacedShape first, PlacedShape second, const SupportLoops& loops)
        : first_(first.shape),
          second_(second.shape),
          pose_(first.pose.inward(second.pose)),
          rotation_(pose_.rotation),
          loops_(loops),
          resolution_(2e-7 * (first.shape.outerRadius + second.shape.outerRadius)) {}

    [[nodiscard]] SupportPoint corner(glm::uvec2 vertices) const {
        return {glm::dvec3(first_.vertex(vertices.x)) - glm::dvec3(pose_.position) -
                    rotation_ * glm::dvec3(second_.vertex(vertices.y)),
                vertices};
    }

    /// The support point in a direction of any length.
    [[nodiscard]] SupportPoint support(glm::vec3 direction) const {
        return corner(loops_.support(first_, direction, second_, -direction * pose_.rotation));
    }

    [[nodiscard]] glm::vec3 pointOnFirst(const Simplex& simplex) const {
        glm::vec3 point(0);
        for (std::size_t i = 0; i < simplex.size; ++i)
            point +=
                static_cast<float>(simplex.weights[static_cast<int>(i)]) * first_.vertex(simplex.corners[i].vertices.x);
        return point;
    }

    /// From the first's centre to the second's.
    [[nodiscard]] glm::vec3 centreLine() const { return pose_.outward(second_.centre) - first_.centre; }

    /// m; what choosing vertices in floats can miss.
    [[nodiscard]] double resolution() const { return resolution_; }

private:
    const ConvexShape& first_;
    const ConvexShape& second_;
    Pose pose_;
    glm::dmat3 rotation_;
    SupportLoops loops_;
    double resolution_;
};

struct Approach {
    double distance;    // 0 where they touch or overlap, and the normal then means nothing
    glm::dvec3 normal;  // unit, from the first towards the second
};

/// Goes on from any simplex, and leaves the last. It stops once the distance is known to be over `reach`, and then
/// gives a lower bound.
[[nodiscard]] Approach approachOrigin(const Difference& difference, Simplex& simplex, double reach);

}  // namespace hullwalk
