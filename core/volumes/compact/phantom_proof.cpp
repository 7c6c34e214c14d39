// The centres of the balls that touch a hull make up its offset surface: each face moved out by the radius, a piece of
// a cylinder around each edge, and a piece of a sphere around each vertex. Every point of that must be near a triangle,
// or out of the ball's reach. A larger ball holds such a ball at its point of contact, so the proof serves for it too.
#include "core/volumes/compact/phantom_proof.h"

#include "core/base/tolerances.h"
#include "core/volumes/tight/tightness.h"

namespace hullwalk {
namespace {

constexpr float kStripShare = 0.15f;  // of the tolerance; by how much a flat strip may miss its cylinder
constexpr float kSeamShare = 0.02f;   // of the tolerance; faces give it up, to pay for the edges that are nearly flat
constexpr float kTrodden = 0.5f;      // cosine of the steepest face that may be a floor or hide a stair: 60 degrees

/// Vertices are on the surface, so a ball that touches the hull within this squared distance of one finds no phantom.
float safeAsideSquared(float radius, float tolerance) {
    return tolerance * (2 * radius + tolerance);
}

ClipPolygon quadOf(glm::vec3 from, glm::vec3 to, glm::vec3 firstOffset, glm::vec3 secondOffset) {
    ClipPolygon quad({from + firstOffset, to + firstOffset, to + secondOffset});
    quad.corners[quad.size++] = from + secondOffset;
    return quad;
}

/// 0 inside. Beyond `reach`, any value that is at least that.
float distanceTo(const IncrementalHull& hull, glm::vec3 point, float reach) {
    float height = -kInfinity;
    for (const IncrementalHull::Face& face : hull.faces())
        if (face.alive)
            height =
                std::max(height, glm::dot(IncrementalHull::unitNormal(face), point - hull.points()[face.corners[0]]));
    if (height >= reach || (height < 0 && hull.solid()))
        return std::max(height, 0.0f);
    float squared = kInfinity;
    for (const IncrementalHull::Face& face : hull.faces())
        if (face.alive)
            squared = std::min(squared, TriangleFrame(hull.cornersOf(face)).distanceSquared(point));
    return std::sqrt(squared);
}

}  // namespace

float PhantomProof::toleranceOf(glm::vec3 faceNormal, float area) const {
    const bool isFloor = faceNormal.y > kTrodden && area > kLeastFloor * tolerance_ * tolerance_;
    return (1 - kSeamShare) * (isFloor ? kFloorTolerance : 1) * tolerance_;
}

bool PhantomProof::isPhantomAt(glm::vec3 centre, float reach) {
    return surroundings_.freeSpace().contains(centre) && !near_.holds(centre, reach);
}

/// The true centres lie within `error` of the polygon.
bool PhantomProof::holdsOver(const ClipPolygon& centres, float reach, float error) {
    if (near_.holds(centres, {clearance() - error, reach - error, &surroundings_.freeSpace(), error}))
        return true;
    misses_[failures_++ % misses_.size()] = near_.lastMiss();
    return false;
}

/// The edge runs anticlockwise around the face whose normal is `left`.
bool PhantomProof::holdsAround(glm::vec3 from, glm::vec3 to, glm::vec3 left, glm::vec3 right) {
    const float radius = clearance();
    if (lengthSquared(to - from) <= 4 * safeAsideSquared(radius, tolerance_) ||
        radius * glm::distance(left, right) <= kSeamShare * kFloorTolerance * tolerance_)
        return true;
    if (near_.holds(0.5f * (from + to), tolerance_) && near_.holds(ClipPolygon({from, to, to}), tolerance_))
        return true;

    const glm::vec3 outwards = unitOr(glm::cross(to - from, left), left);
    const float angle = std::abs(std::atan2(glm::dot(right, outwards), glm::dot(right, left)));
    const float widest = 2 * std::acos(1 - std::min(kStripShare * tolerance_ / radius, 0.25f));
    const int strips = static_cast<int>(std::min(angle / widest, 1000.0f)) + 1;
    const float step = angle / static_cast<float>(strips);
    const float error = radius * (1 - std::cos(0.5f * step));
    glm::vec3 before = radius * left;
    for (int strip = 1; strip <= strips; ++strip) {
        const float turned = step * static_cast<float>(strip);
        const glm::vec3 after = radius * (std::cos(turned) * left + std::sin(turned) * outwards);
        if (!holdsOver(quadOf(from, to, before, after), radius + tolerance_, error))
            return false;
        before = after;
    }
    return true;
}

/// The offset surface keeps the ball away from a hull, but says nothing of a ball that is within it from the start.
bool PhantomProof::sparesAnchors(const IncrementalHull& hull, const Placement& placement) {
    const float radius = clearance();
    const Box around = boundsOf(hull.points()).padded(radius);
    return std::ranges::all_of(surroundings_.anchors(), [&](glm::vec3 anchor) {
        const glm::vec3 inward = placement.fromScene(anchor);
        const float distance = around.contains({inward, inward}) ? distanceTo(hull, inward, radius) : radius;
        return distance >= radius || near_.holds(anchor, distance + tolerance_);
    });
}

/// Those that are new. Most hulls that fail do so over the middle of a face or a side, so it returns whether those
/// hold.
bool PhantomProof::gatherFacets(const IncrementalHull& hull, const Placement& placement) {
    const float radius = clearance();
    const std::span<const IncrementalHull::Face> faces = hull.faces();
    facets_.clear();
    for (std::uint32_t face = 0; face < faces.size(); ++face) {
        const auto [a, b, c] = faces[face].corners;
        if (!faces[face].alive || (provenIn_[a] & provenIn_[b] & provenIn_[c]) != 0)
            continue;
        Triangle corners = hull.cornersOf(faces[face]);
        for (glm::vec3& corner : corners)
            corner = placement.toScene(corner);
        const glm::vec3 normal = placement.rotation * IncrementalHull::unitNormal(faces[face]);
        const float area = areaOf(corners);
        const float tolerance = toleranceOf(normal, area);
        if (isPhantomAt((corners[0] + corners[1] + corners[2]) / 3.0f + radius * normal, radius + tolerance))
            return false;
        facets_.push_back({face, corners, normal, area, tolerance});
    }
    for (const auto& [face, corners, normal, area, tolerance] : facets_)
        for (std::size_t from = 2, to = 0; to < 3; from = to++)
            if (lengthSquared(corners[to] - corners[from]) > 4 * safeAsideSquared(radius, tolerance) &&
                isPhantomAt(0.5f * (corners[from] + corners[to]) + radius * normal, radius + tolerance))
                return false;
    return true;
}

/// Hulls that are tried in turn are much alike, and a proof may take long to come upon the place where they fail.
bool PhantomProof::repeatsAMiss() {
    for (const auto& [face, corners, normal, area, tolerance] : facets_) {
        for (const glm::vec3& miss : std::span(misses_).first(std::min(failures_, misses_.size()))) {
            const float height = glm::dot(normal, miss - corners[0]);
            if (std::abs(height - clearance()) > 2 * clearance())
                continue;
            const auto isWithin = [&, own = corners, up = normal](std::size_t from, std::size_t to) {
                return glm::dot(glm::cross(own[to] - own[from], miss - own[from]), up) > 0;
            };
            // A mirrored face runs the other way round.
            if (isWithin(0, 1) == isWithin(1, 2) && isWithin(0, 1) == isWithin(2, 0) &&
                isPhantomAt(miss + (clearance() - height) * normal, clearance() + tolerance))
                return true;
        }
    }
    return false;
}

bool PhantomProof::holdsOverFacets() {
    std::ranges::sort(facets_, std::greater(), [](const Facet& facet) { return std::pair(facet.area, facet.face); });
    return std::ranges::all_of(facets_, [this](const Facet& facet) {
        const auto [a, b, c] = facet.corners;
        const glm::vec3 offset = clearance() * facet.normal;
        // No point of a triangle is farther from every corner than its longest side over the root of 3.
        return std::max({lengthSquared(b - a), lengthSquared(c - b), lengthSquared(a - c)}) <=
                   3 * safeAsideSquared(clearance(), facet.tolerance) ||
               holdsOver(ClipPolygon({a + offset, b + offset, c + offset}), clearance() + facet.tolerance, 0);
    });
}

/// An edge between two points of one proven hull has kept only a part of its cylinder, and needs no new proof.
bool PhantomProof::holdsAroundEdges(const IncrementalHull& hull, const Placement& placement) {
    const bool isMirrored = glm::determinant(placement.rotation) < 0;
    for (const Facet& facet : facets_) {
        const IncrementalHull::Face& face = hull.faces()[facet.face];
        for (std::size_t from = 2, to = 0; to < 3; from = to++) {
            if (face.corners[from] < face.corners[to] ||
                (provenIn_[face.corners[from]] & provenIn_[face.corners[to]]) != 0)
                continue;
            const glm::vec3 beyond =
                placement.rotation * IncrementalHull::unitNormal(hull.faces()[face.neighbours[from]]);
            if (!holdsAround(facet.corners[isMirrored ? to : from], facet.corners[isMirrored ? from : to], facet.normal,
                             beyond))
                return false;
        }
    }
    return true;
}

bool PhantomProof::mayHold(const Triangle& face) {
    const glm::vec3 cross = glm::cross(face[1] - face[0], face[2] - face[0]);
    const glm::vec3 normal = placements_[0].rotation * unitOr(cross, {});
    return !isPhantomAt(placements_[0].toScene(0.5f * (face[0] + face[2])) + clearance() * normal,
                        clearance() + toleranceOf(normal, 0.5f * glm::length(cross)));
}

bool PhantomProof::holds(const IncrementalHull& hull, std::size_t provenPoints, std::span<const glm::vec3> added) {
    const Box around = boundsOf(added);
    provenIn_.clear();
    for (const glm::vec3& point : hull.points()) {
        const bool isAdded = around.contains({point, point}) && std::ranges::find(added, point) != added.end();
        provenIn_.push_back((provenIn_.size() < provenPoints ? 1 : 0) | (isAdded ? 2 : 0));
    }
    return std::ranges::all_of(placements_, [&](const Placement& placement) {
        return gatherFacets(hull, placement) && !repeatsAMiss() && sparesAnchors(hull, placement) &&
               holdsOverFacets() && holdsAroundEdges(hull, placement);
    });
}

bool PhantomProof::hasAnchorIn(const Box& box) const {
    for (const Placement& placement : placements_)
        for (const glm::vec3& anchor : surroundings_.anchors())
            if (const glm::vec3 inward = placement.fromScene(anchor); box.contains({inward, inward}))
                return true;
    return false;
}

}  // namespace hullwalk
