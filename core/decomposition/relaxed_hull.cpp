// Position-based relaxation. The vertices that stand off most, or those around the widest gaps, are drawn in, and each
// face that then cuts the hull is pushed back out, mostly by its other corners.
#include "core/decomposition/relaxed_hull.h"

#include "core/decomposition/cutting/face_gaps.h"
#include "core/decomposition/stand_off.h"
#include "core/geometry/bounding.h"

namespace hullwalk {
namespace {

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

/// Returns the faces.
std::vector<CornerTriple> pushAllOut(std::span<MovingCorner> corners, const StandOff& standOff, float most) {
    std::vector<CornerTriple> faces = facesAround(corners);
    for (int sweep = 0; sweep < 2; ++sweep)
        for (const CornerTriple& face : faces)
            pushOut(corners, face, standOff, most);
    return faces;
}

/// A wide gap on a face.
struct Load {
    CornerTriple face;
    float gap;
    glm::vec3 point;
};

/// Of the faces whose gap is over `least`. The corners and the loads' points are relative to `origin`.
std::vector<Load> loadsOn(std::span<const CornerTriple> faces, std::span<const MovingCorner> corners, glm::vec3 origin,
                          const DistanceGrid& grid, float least) {
    std::vector<Load> loads;
    for (const CornerTriple& face : faces) {
        const Triangle placed{origin + corners[face[0]].point, origin + corners[face[1]].point,
                              origin + corners[face[2]].point};
        if (const FaceGap gap = widestGapOn({&placed, 1}, grid, least); gap.distance > least)
            loads.push_back({face, gap.distance, gap.point - origin});
    }
    return loads;
}

/// Draws each load's point towards the hull, the more so the nearer its gap is to `widest` rather than to `least`.
void drawInAt(std::span<const Load> loads, std::span<MovingCorner> corners, const StandOff& standOff, float least,
              float widest, float step) {
    constexpr float kLongestWay = 0.25f;  // of the widest gap
    constexpr float kMostStiffening = 0.8f;
    // A corner makes the mean of the moves that its faces ask for, in which the longer count for more.
    std::vector<glm::vec4> moves(corners.size(), glm::vec4(0));
    for (MovingCorner& corner : corners)
        corner.mobility = 1;
    for (const Load& load : loads) {
        const auto arm = [&](std::size_t corner) { return corners[load.face[corner]].point - load.point; };
        const glm::vec3 areas(glm::length(glm::cross(arm(1), arm(2))), glm::length(glm::cross(arm(2), arm(0))),
                              glm::length(glm::cross(arm(0), arm(1))));
        if (!(lengthSquared(areas) > 0))
            continue;
        // The least moves of the corners that move the point by 1.
        const glm::vec3 levers = (areas.x + areas.y + areas.z) / lengthSquared(areas) * areas;
        const float share = (load.gap - least) / (widest - least);
        const Proximity off = standOff.of(load.point);
        const float way = step * share * share * std::min(off.gap, kLongestWay * widest);
        for (std::size_t corner = 0; corner < 3; ++corner) {
            const float lever = levers[static_cast<int>(corner)];
            moves[load.face[corner]] += way * lever * glm::vec4(-way * lever * off.normal, 1);
            float& mobility = corners[load.face[corner]].mobility;
            mobility = std::min(mobility, 1 - kMostStiffening * share * share * std::min(lever, 1.0f));
        }
    }
    for (std::size_t index = 0; index < corners.size(); ++index)
        if (moves[index].w > 0)
            corners[index].point += glm::vec3(moves[index]) / moves[index].w;
}

/// Relative to the hull's centroid.
std::vector<MovingCorner> movingCornersOf(const Polytope& outer, const Polytope& hull) {
    std::vector<MovingCorner> corners;
    corners.reserve(outer.vertices.size());
    for (const glm::vec3& vertex : outer.vertices)
        corners.push_back({outer.centroid - hull.centroid + vertex});
    return corners;
}

/// The corners' hull, enlarged to take in what of `hull` still comes through. Nothing if it has gone flat.
std::optional<Polytope> enlargedAround(const Polytope& hull, std::span<const MovingCorner> corners) {
    std::vector<glm::vec3> points;
    points.reserve(corners.size());
    for (const MovingCorner& corner : corners)
        points.push_back(corner.point);
    const Polytope nearly = convexHull(points);
    float factor = 1;
    for (const Plane& plane : nearly.planes) {
        if (-plane.d <= nearly.resolution)
            return std::nullopt;
        factor = std::max(
            factor,
            (-supportingPlane(plane.normal, hull.vertices).d - glm::dot(plane.normal, nearly.centroid)) / -plane.d);
    }
    points = nearly.vertices;
    for (glm::vec3& point : points)
        point = hull.centroid + nearly.centroid + factor * point;
    return convexHull(points);
}

/// The steps shrink to nothing.
float stepIn(int round, int rounds, float first) {
    return first * static_cast<float>(rounds - round) / static_cast<float>(rounds);
}

}  // namespace

Polytope relaxedHull(const Polytope& hull, const Polytope& outer) {
    constexpr int kRounds = 40;
    const StandOff standOff(hull);
    std::vector<MovingCorner> corners = movingCornersOf(outer, hull);
    float most = kInfinity;
    for (int round = 1; round <= kRounds; ++round) {
        most = std::min(most, drawIn(corners, standOff, stepIn(round, kRounds, 0.8f)));
        pushAllOut(corners, standOff, most);
    }
    return enlargedAround(hull, corners).value_or(outer);
}

Polytope relaxedAtGaps(const Polytope& hull, const Polytope& outer, float widest, const DistanceGrid& grid) {
    constexpr int kRounds = 12;
    constexpr int kRoundsToSettle = 2;
    constexpr float kLoaded = 0.75f;  // of the widest gap; a face with a narrower one has room to give
    const StandOff standOff(hull);
    std::vector<MovingCorner> corners = movingCornersOf(outer, hull);
    std::vector<CornerTriple> faces = facesAround(corners);
    for (int round = 1; round <= kRounds; ++round) {
        const float least = kLoaded * widest;
        const std::vector<Load> loads = loadsOn(faces, corners, hull.centroid, grid, least);
        widest = loads.empty() ? least : std::ranges::max(loads, {}, &Load::gap).gap;
        drawInAt(loads, corners, standOff, least, widest, stepIn(round, kRounds, 1.5f));
        faces = pushAllOut(corners, standOff, widest);
    }
    for (int round = 0; round < kRoundsToSettle; ++round)
        pushAllOut(corners, standOff, widest);
    return enlargedAround(hull, corners).value_or(outer);
}

}  // namespace hullwalk
