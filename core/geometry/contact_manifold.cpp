// A contact manifold by clipping the two faces against each other, reduced to four points.
#include "core/geometry/contact_manifold.h"

namespace hullwalk {
namespace {

constexpr float kFacing = 0.97f;  // cosine; a face that is turned further from the normal carries no manifold

/// A polygon, a segment or a point, with room for all that clipping can add.
struct Outline {
    std::array<glm::vec3, 2 * kMostFaceCorners + 2> points;  // filled before they are read
    std::size_t size = 0;

    void add(glm::vec3 point) {
        if (size < points.size())
            points[size++] = point;
    }
};

/// Null for a shape without faces.
const ShapeFace* faceTowards(PlacedShape placed, glm::vec3 direction) {
    const glm::vec3 own = direction * placed.pose.rotation;
    const auto face = std::ranges::max_element(placed.shape.faces, {},
                                               [own](const ShapeFace& one) { return glm::dot(one.normal, own); });
    return face == placed.shape.faces.end() ? nullptr : &*face;
}

void clipBehind(Outline& outline, glm::vec3 point, glm::vec3 outwards) {
    Outline kept;
    for (std::size_t i = 0; i < outline.size; ++i) {
        const glm::vec3 from = outline.points[i];
        const glm::vec3 to = outline.points[(i + 1) % outline.size];
        const float fromHeight = glm::dot(from - point, outwards);
        const float toHeight = glm::dot(to - point, outwards);
        if (fromHeight <= 0)
            kept.add(from);
        // A segment has one side, not two.
        if ((fromHeight <= 0) != (toHeight <= 0) && (outline.size > 2 || i == 0))
            kept.add(glm::mix(from, to, fromHeight / (fromHeight - toHeight)));
    }
    outline.size = kept.size;
    std::copy_n(kept.points.begin(), kept.size, outline.points.begin());
}

/// The deepest, the farthest from that, and the farthest to each side of those two.
ContactManifold spanning(std::span<const ManifoldPoint> points, glm::vec3 normal) {
    ContactManifold manifold{normal};
    if (points.size() <= manifold.points.size()) {
        manifold.size = points.size();
        std::ranges::copy(points, manifold.points.begin());
        return manifold;
    }
    const ManifoldPoint first = *std::ranges::min_element(points, {}, &ManifoldPoint::gap);
    const ManifoldPoint second = *std::ranges::max_element(
        points, {}, [&](const ManifoldPoint& other) { return lengthSquared(other.point - first.point); });
    const glm::vec3 aside = glm::cross(normal, second.point - first.point);
    const auto [left, right] = std::ranges::minmax_element(
        points, {}, [&](const ManifoldPoint& other) { return glm::dot(other.point - first.point, aside); });
    for (const ManifoldPoint& point : {first, second, *left, *right})
        if (std::none_of(manifold.points.begin(), manifold.points.begin() + manifold.size,
                         [&](const ManifoldPoint& known) { return known.point == point.point; }))
            manifold.points[manifold.size++] = point;
    return manifold;
}

}  // namespace

ContactManifold manifoldOverFace(PlacedShape first, const ShapeFace& face, PlacedShape second, float reach) {
    const glm::vec3 normal = first.pose.rotation * face.normal;
    const Pose other = first.pose.inward(second.pose);
    const ShapeFace* facing = faceTowards(second, -normal);
    Outline outline;
    for (const glm::vec3& corner : facing != nullptr ? second.shape.cornersOf(*facing) : second.shape.vertices)
        outline.add(other.outward(corner));
    const std::span<const glm::vec3> sides = first.shape.cornersOf(face);
    for (std::size_t i = 0; i < sides.size(); ++i)
        clipBehind(outline, sides[i], glm::cross(sides[(i + 1) % sides.size()] - sides[i], face.normal));

    std::array<ManifoldPoint, std::tuple_size_v<decltype(outline.points)>> near;  // filled before it is read
    std::size_t size = 0;
    for (const glm::vec3& point : std::span(outline.points).first(outline.size))
        if (const float height = glm::dot(point - sides[0], face.normal); height - second.shape.rounding <= reach)
            near[size++] = {first.pose.outward(point - height * face.normal), height - second.shape.rounding};
    return spanning(std::span(near).first(size), normal);
}

ContactManifold contactManifold(PlacedShape first, PlacedShape second, const Proximity& nearest, float reach) {
    const ContactManifold single{nearest.normal, {{{nearest.point, nearest.gap}}}, 1};
    if (first.shape.kind == ShapeKind::Sphere || second.shape.kind == ShapeKind::Sphere)
        return single;
    const ShapeFace* ofFirst = faceTowards(first, nearest.normal);
    const ShapeFace* ofSecond = faceTowards(second, -nearest.normal);
    const float firstFit = ofFirst != nullptr ? glm::dot(first.pose.rotation * ofFirst->normal, nearest.normal) : 0;
    const float secondFit =
        ofSecond != nullptr ? -glm::dot(second.pose.rotation * ofSecond->normal, nearest.normal) : 0;

    // Where both fit, the first's face is always taken, or the points would change from step to step.
    ContactManifold manifold;
    if (ofSecond != nullptr && secondFit > std::max(kFacing, firstFit + 1e-4f)) {
        manifold = manifoldOverFace(second, *ofSecond, first, reach);
        for (ManifoldPoint& point : manifold.points)
            point.point += point.gap * manifold.normal;
    } else if (ofFirst != nullptr && firstFit > kFacing) {
        manifold = manifoldOverFace(first, *ofFirst, second, reach);
    }
    if (manifold.size == 0)
        return single;
    manifold.normal = nearest.normal;

    // The face that looks most towards the other shape need not hold the nearest vertex.
    const std::span<ManifoldPoint> points = std::span(manifold.points).first(manifold.size);
    const auto [deepest, farthest] = std::ranges::minmax_element(points, {}, &ManifoldPoint::gap);
    if (deepest->gap > nearest.gap + 1e-3f * std::min(first.shape.outerRadius, second.shape.outerRadius))
        (manifold.size < manifold.points.size() ? manifold.points[manifold.size++] : *farthest) = single.points[0];
    for (ManifoldPoint& point : manifold.points)
        point.gap = std::max(point.gap, nearest.gap);
    return manifold;
}

}  // namespace hullwalk
