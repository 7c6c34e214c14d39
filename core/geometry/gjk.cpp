// The distance between convex shapes by GJK (Gilbert, Johnson and Keerthi, 1988), warm-started from any simplex.
#include "core/geometry/gjk.h"

#include "core/geometry/distance.h"

namespace hullwalk {
namespace {

struct Nearest {
    glm::dvec3 point{kInfinity};
    glm::dvec4 weights{0};

    void keepNearer(const Nearest& other) {
        if (lengthSquared(other.point) < lengthSquared(point))
            *this = other;
    }
};

glm::dvec3 pointAt(const Simplex& simplex, int corner) {
    return simplex.corners[static_cast<std::size_t>(corner)].point;
}

Nearest nearestOfSegment(const Simplex& simplex, int i, int j) {
    const glm::dvec3 a = pointAt(simplex, i);
    const glm::dvec3 along = pointAt(simplex, j) - a;
    const double share = nearestOnSegment(-a, along);
    Nearest nearest{a + share * along};
    nearest.weights[i] = 1 - share;
    nearest.weights[j] = share;
    return nearest;
}

Nearest nearestOfTriangle(const Simplex& simplex, int i, int j, int k) {
    const glm::dvec3 a = pointAt(simplex, i);
    const glm::dvec3 b = pointAt(simplex, j);
    const glm::dvec3 c = pointAt(simplex, k);
    const glm::dvec3 normal = glm::cross(b - a, c - a);
    const double squared = lengthSquared(normal);
    const bool flat = squared <= 1e-20 * lengthSquared(b - a) * lengthSquared(c - a);
    const glm::dvec3 shares =
        flat ? glm::dvec3(-1) : normal * glm::dmat3(glm::cross(b, c), glm::cross(c, a), glm::cross(a, b));
    Nearest nearest;
    if (shares.x >= 0 && shares.y >= 0 && shares.z >= 0) {
        const double inverse = 1 / squared;
        nearest.point = normal * (glm::dot(normal, a) * inverse);
        nearest.weights[i] = shares.x * inverse;
        nearest.weights[j] = shares.y * inverse;
        nearest.weights[k] = shares.z * inverse;
    }
    if (shares.x < 0)
        nearest.keepNearer(nearestOfSegment(simplex, j, k));
    if (shares.y < 0)
        nearest.keepNearer(nearestOfSegment(simplex, k, i));
    if (shares.z < 0)
        nearest.keepNearer(nearestOfSegment(simplex, i, j));
    return nearest;
}

Nearest nearestOfTetrahedron(const Simplex& simplex) {
    const auto& [a, b, c, d] = simplex.corners;
    const glm::dvec3 ab = glm::cross(a.point, b.point);
    const glm::dvec3 cd = glm::cross(c.point, d.point);
    glm::dvec4 shares(glm::dot(b.point, cd), -glm::dot(a.point, cd), glm::dot(d.point, ab), -glm::dot(c.point, ab));
    const double whole = shares.x + shares.y + shares.z + shares.w;
    const double size = lengthSquared(a.point) + lengthSquared(b.point) + lengthSquared(d.point);
    shares = whole * whole <= 1e-26 * size * size * size ? glm::dvec4(-1) : shares / whole;
    if (shares.x > 0 && shares.y > 0 && shares.z > 0 && shares.w > 0)
        return {glm::dvec3(0), shares};
    Nearest nearest;
    for (int away = 0; away < 4; ++away)
        if (shares[away] <= 0)
            nearest.keepNearer(nearestOfTriangle(simplex, (away + 1) % 4, (away + 2) % 4, (away + 3) % 4));
    return nearest;
}

}  // namespace

glm::dvec3 Simplex::reduce() {
    Nearest nearest{corners[0].point, {1, 0, 0, 0}};
    if (size == 2)
        nearest = nearestOfSegment(*this, 0, 1);
    else if (size == 3)
        nearest = nearestOfTriangle(*this, 0, 1, 2);
    else if (size == 4)
        nearest = nearestOfTetrahedron(*this);
    std::size_t kept = 0;
    for (std::size_t corner = 0; corner < size; ++corner) {
        corners[kept] = corners[corner];
        weights[static_cast<int>(kept)] = nearest.weights[static_cast<int>(corner)];
        kept += nearest.weights[static_cast<int>(corner)] > 0 ? 1 : 0;
    }
    size = kept;
    return nearest.point;
}

Approach approachOrigin(const Difference& difference, Simplex& simplex, double reach) {
    constexpr int kMostSteps = 64;
    const double resolution = difference.resolution();
    for (int step = 1;; ++step) {
        const glm::dvec3 nearest = simplex.reduce();
        const double distance = glm::length(nearest);
        if (distance <= resolution)
            return {0, kUp};
        const SupportPoint next = difference.support(-nearest);
        const glm::dvec3 normal = nearest * (-1 / distance);
        const double least = -glm::dot(normal, next.point);
        if (least > reach)
            return {least, normal};
        if (distance - least <= resolution || step == kMostSteps)
            return {distance, normal};
        simplex.corners[simplex.size++] = next;
    }
}

}  // namespace hullwalk
