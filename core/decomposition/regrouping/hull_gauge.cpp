#include "core/decomposition/regrouping/hull_gauge.h"

#include "core/decomposition/cutting/cut_tree.h"
#include "core/geometry/distinct_points.h"

namespace hullwalk {
namespace {

// Shares of the scale.
constexpr float kHullSlack = 0.03f;
constexpr float kGapPrecision = 0.02f;
constexpr float kHarmlessGap = 0.5f;

/// A hull of too many vertices is simplified outwards, and then stands off by about this share of its shortfall.
constexpr float kStandOff = 0.9f;

/// The same whichever corner comes first.
std::uint64_t digestOfFace(const Triangle& face) {
    std::uint64_t sum = 0;
    for (const glm::vec3& corner : face) {
        const auto bits = std::bit_cast<glm::uvec3>(corner);
        sum += digestWith(digestWith(digestWith(0, bits.x), bits.y), bits.z);
    }
    return sum;
}

}  // namespace

float GaugedHull::excessOf(std::span<const glm::vec3> points, float enough) const {
    const Box box = boundsOf(points);
    float most = 0;
    for (auto plane = planes.begin(); plane != planes.end() && most <= enough; ++plane)
        if (plane->distance(box.centre()) + 0.5f * glm::dot(glm::abs(plane->normal), box.size()) > most)
            for (const glm::vec3& point : points)
                most = std::max(most, plane->distance(point));
    return most;
}

void HullGauge::setScale(float scale) {
    scale_ = scale;
    known_.clear();
}

bool HullGauge::findWidestGap(GaugedHull& hull, float most) {
    // What is known of the old faces may spare the search of the new ones.
    std::vector<KnownGap*> entries;
    for (const Triangle& face : hull.faces) {
        const KnownGap harmless{{kHarmlessGap * scale_, face[0]}};
        entries.push_back(&known_.try_emplace(digestOfFace(face), harmless).first->second);
        if (entries.back()->gap.distance > most)
            return false;
    }
    const MeshDistance::Search search{
        .precision = kGapPrecision * scale_, .openRadius = 0, .mostPieces = 200, .most = most};
    for (std::size_t face = 0; face < entries.size(); ++face) {
        KnownGap& known = *entries[face];
        if (!known.isWidest)
            known.gap = mesh_.widestGapOn({&hull.faces[face], 1}, search, known.gap);
        if (known.gap.distance > most)
            return false;
        known.isWidest = true;
        if (known.gap.distance > hull.gap.distance) {
            hull.gap = known.gap;
            hull.widestFace = hull.faces[face];
        }
    }
    return true;
}

std::optional<GaugedHull> HullGauge::measure(std::span<const glm::vec3> points, float most) {
    if (points.empty())
        return std::nullopt;
    const std::span<const Triangle> faces = hull_.of(points, kHullSlack * scale_, mostVertices_);
    const float standOff = kStandOff * hull_.shortfall();
    GaugedHull hull{.faces = {faces.begin(), faces.end()}};
    if (faces.empty() || standOff > most || !findWidestGap(hull, std::sqrt(most * most - standOff * standOff)))
        return std::nullopt;
    hull.looseness = std::hypot(hull.gap.distance, standOff);
    DistinctPoints vertices(faces.size() + 2);
    for (const auto& [a, b, c] : faces) {
        const glm::dvec3 across = glm::cross(glm::dvec3(b - a), glm::dvec3(c - a));
        hull.planes.push_back({unitOr(across, {}), 0});
        hull.volume += static_cast<float>(glm::dot(across, glm::dvec3(a - faces[0][0])) / 6);
        for (const glm::vec3& corner : {a, b, c})
            vertices.add(corner);
    }
    hull.vertices = vertices.take();
    // A sliver's normal may point anywhere, and a plane through its corners would then cut the hull.
    for (Plane& plane : hull.planes)
        plane = supportingPlane(plane.normal, hull.vertices);
    hull.bounds = boundsOf(hull.vertices);
    return hull;
}

}  // namespace hullwalk
