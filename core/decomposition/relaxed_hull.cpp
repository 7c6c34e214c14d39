// Position-based relaxation. The vertices that stand off most are drawn in, and each face that then cuts the hull is
// pushed back out, mostly by its other corners.
#include "core/decomposition/relaxed_hull.h"

#include "core/decomposition/stand_off.h"
#include "core/geometry/bounding.h"

namespace hullwalk {
namespace {

constexpr int kRelaxingRounds = 40;
constexpr float kFirstStep = 0.8f;  // of the farthest vertex's distance; the steps shrink to nothing

struct MovingCorner {
    glm::vec3 point;
    float mobility = 1;
};

using CornerTriple = std::array<std::size_t, 3>;

/// Of their hull, anticlockwise from outside.
std::vector<CornerTriple> facesAround(std::span<const MovingCorner> corners) {
    Box box;
    for (const MovingCorner& corner : corners)
        box.grow(corner.point);
    IncrementalHull hull;
    if (!hull.start(box, {corners[0].point, corners[1].point, corners[2].point}))
        return {};
    std::vector<std::size_t> added{0, 1, 2};
    for (std::size_t index = 3; index < corners.size(); ++index) {
        if (hull.look(corners[index].point)) {
            hull.extend();
            added.push_back(index);
        }
    }
    std::vector<CornerTriple> faces;
    for (const IncrementalHull::Face& face : hull.faces())
        if (face.alive)
            faces.push_back({added[face.corners[0]], added[face.corners[1]], added[face.corners[2]]});
    return faces;
}

/// Returns how far the farthest stood off.
float drawIn(std::span<MovingCorner> corners, const StandOff& standOff, float step) {
    std::vector<Proximity> offs;
    for (const MovingCorner& corner : corners)
        offs.push_back(standOff.of(corner.point));
    const float farthest = std::ranges::max(offs, {}, &Proximity::gap).gap;
    for (std::size_t index = 0; index < corners.size() && farthest > 0; ++index) {
        const float share = offs[index].gap / farthest;
        corners[index].point -= step * share * share * share * share * farthest * offs[index].normal;
        corners[index].mobility = 1.2f - share;
    }
    return farthest;
}

/// By `most` at most, since a sliver may have turned over.
void pushOut(std::span<MovingCorner> corners, const CornerTriple& face, const StandOff& standOff, float most) {
    const auto at = [&](std::size_t corner) -> MovingCorner& { return corners[face[corner % 3]]; };
    const glm::vec3 normal = unitOr(glm::cross(at(1).point - at(0).point, at(2).point - at(0).point), {});
    const glm::vec3 touch = standOff.support(normal);
    const float depth = std::min(glm::dot(normal, touch - at(0).point), most);
    if (depth <= 0)
        return;
    // Each corner counts by its barycentric weight at the point where the hull comes through.
    std::array<float, 3> weights{};
    float sum = 0;
    float stiffness = 0;
    for (std::size_t corner = 0; corner < 3; ++corner) {
        weights[corner] =
            std::max(glm::dot(normal, glm::cross(at(corner + 1).point - touch, at(corner + 2).point - touch)), 0.0f);
        sum += weights[corner];
        stiffness += at(corner).mobility * weights[corner] * weights[corner];
    }
    for (std::size_t corner = 0; corner < 3 && stiffness > 0; ++corner)
        at(corner).point += depth * (sum * weights[corner] * at(corner).mobility / stiffness) * normal;
}

}  // namespace

Polytope relaxedHull(const Polytope& hull, const Polytope& outer, std::optional<glm::vec3> keptDown) {
    const StandOff standOff(hull);
    std::vector<MovingCorner> corners;
    for (const glm::vec3& vertex : outer.vertices)
        corners.push_back({outer.centroid - hull.centroid + vertex});
    std::optional<Plane> lid;
    if (keptDown)
        lid = std::ranges::max(hull.planes, {},
                               [&](const Plane& plane) { return plane.distance(*keptDown - hull.centroid); });
    float most = kInfinity;
    for (int round = 1; round <= kRelaxingRounds; ++round) {
        most = std::min(most, drawIn(corners, standOff,
                                     kFirstStep * static_cast<float>(kRelaxingRounds - round) / kRelaxingRounds));
        for (MovingCorner& corner : corners)
            if (lid && lid->distance(corner.point) > 0)
                corner.point -= lid->distance(corner.point) * lid->normal;
        const std::vector<CornerTriple> faces = facesAround(corners);
        for (int sweep = 0; sweep < 2; ++sweep)
            for (const CornerTriple& face : faces)
                pushOut(corners, face, standOff, most);
    }

    // What still comes through is taken in by enlarging it.
    std::vector<glm::vec3> points;
    points.reserve(corners.size());
    for (const MovingCorner& corner : corners)
        points.push_back(corner.point);
    const Polytope nearly = convexHull(points);
    float factor = 1;
    for (const Plane& plane : nearly.planes) {
        if (-plane.d <= nearly.resolution)
            return outer;
        factor = std::max(
            factor,
            (-supportingPlane(plane.normal, hull.vertices).d - glm::dot(plane.normal, nearly.centroid)) / -plane.d);
    }
    points = nearly.vertices;
    for (glm::vec3& point : points)
        point = hull.centroid + nearly.centroid + factor * point;
    return convexHull(points);
}

}  // namespace hullwalk
