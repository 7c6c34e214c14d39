// Penetration depth by the expanding polytope algorithm (EPA; van den Bergen, 2001).
#include "core/geometry/epa.h"

#include <bit>

namespace hullwalk {
namespace {

/// Adds corners until there are four with room between them. The origin may then lie on a face.
bool fillOut(const Difference& difference, Simplex& simplex) {
    const auto& [a, b, c, unused] = simplex.corners;
    while (simplex.size < 4) {
        // Directions at a right angle to what is there; some corner stands out in one of them.
        glm::dmat3 axes(1);
        if (simplex.size == 2) {
            axes[0] = perpendicular(b.point - a.point);
            axes[1] = glm::normalize(glm::cross(axes[0], b.point - a.point));
        } else if (simplex.size == 3) {
            axes[0] = unitOr(glm::cross(b.point - a.point, c.point - a.point), {});
        }
        double farthest = 10 * difference.resolution();
        std::optional<SupportPoint> best;
        for (int trial = 0; trial < 2 * (4 - static_cast<int>(simplex.size)); ++trial) {
            const glm::dvec3 direction = trial % 2 == 0 ? axes[trial / 2] : -axes[trial / 2];
            const SupportPoint corner = difference.support(direction);
            if (const double out = glm::dot(direction, corner.point - a.point); out > farthest) {
                farthest = out;
                best = corner;
            }
        }
        if (!best)
            return false;
        simplex.corners[simplex.size++] = *best;
    }
    return true;
}

/// A small convex hull inside the difference. With few corners, a bit for each edge does the work of a mesh.
class InnerHull {
public:
    struct Facet {
        glm::dvec3 normal;
        double distance;  // from the origin
        std::array<std::uint8_t, 3> corners;
    };

    [[nodiscard]] bool start(const Simplex& simplex) {
        const auto& [a, b, c, d] = simplex.corners;
        const bool inverted = glm::dot(glm::cross(b.point - a.point, c.point - a.point), d.point - a.point) > 0;
        corners_[0] = a;
        corners_[1] = inverted ? c : b;
        corners_[2] = inverted ? b : c;
        corners_[3] = d;
        return addFacet(0, 1, 2) && addFacet(1, 0, 3) && addFacet(2, 1, 3) && addFacet(0, 2, 3);
    }

    [[nodiscard]] const Facet& nearest() const {
        std::size_t best = 0;
        double least = facets_[0].distance;
        for (std::size_t facet = 1; facet < facetCount_; ++facet) {
            best = facets_[facet].distance < least ? facet : best;
            least = std::min(least, facets_[facet].distance);
        }
        return facets_[best];
    }

    [[nodiscard]] bool add(const SupportPoint& corner, double slack) {
        if (cornerCount_ == kMostCorners)
            return false;
        std::array<std::uint8_t, kMostFacets> seen;  // filled before it is read
        std::size_t seenCount = 0;
        for (std::size_t facet = 0; facet < facetCount_; ++facet) {
            seen[seenCount] = static_cast<std::uint8_t>(facet);
            seenCount += glm::dot(facets_[facet].normal, corner.point) - facets_[facet].distance > slack ? 1 : 0;
        }
        // An edge between two seen facets comes once each way, and the two cancel.
        std::array<std::uint64_t, kMostCorners> edgesFrom;  // cleared as far as it is used
        std::fill_n(edgesFrom.begin(), cornerCount_, 0);
        std::uint64_t starts = 0;
        while (seenCount > 0) {
            Facet& facet = facets_[seen[--seenCount]];
            for (std::size_t side = 0; side < 3; ++side) {
                const std::uint8_t from = facet.corners[side];
                const std::uint8_t to = facet.corners[(side + 1) % 3];
                const std::uint64_t known = (edgesFrom[to] >> from) & 1U;
                edgesFrom[to] ^= known << from;
                edgesFrom[from] |= (known ^ 1U) << to;
                starts |= std::uint64_t{1} << from;
            }
            facet = facets_[--facetCount_];
        }
        corners_[static_cast<std::size_t>(cornerCount_)] = corner;
        for (; starts != 0; starts &= starts - 1) {
            const int from = std::countr_zero(starts);
            // A horizon passes each corner once, unless rounding has torn it.
            const std::uint64_t ends = edgesFrom[static_cast<std::size_t>(from)];
            if (ends != 0 && ((ends & (ends - 1)) != 0 || !addFacet(from, std::countr_zero(ends), cornerCount_)))
                return false;
        }
        ++cornerCount_;
        return facetCount_ >= 4;
    }

    /// A face of the difference may be several facets; this is the one under the origin.
    [[nodiscard]] Simplex footOn(const Facet& plane, double slack) const {
        Simplex best{};
        double least = kInfinity;
        for (const Facet& facet : std::span(facets_).first(facetCount_)) {
            if (facet.distance > plane.distance + slack)
                continue;
            Simplex simplex{{corners_[facet.corners[0]], corners_[facet.corners[1]], corners_[facet.corners[2]]}, 3};
            if (const double off = lengthSquared(simplex.reduce() - plane.distance * plane.normal); off < least) {
                least = off;
                best = simplex;
            }
        }
        return best;
    }

private:
    static constexpr int kMostCorners = 64;
    static constexpr std::size_t kMostFacets = 2 * kMostCorners;

    [[nodiscard]] bool addFacet(int a, int b, int c) {
        const std::array indices{static_cast<std::uint8_t>(a), static_cast<std::uint8_t>(b),
                                 static_cast<std::uint8_t>(c)};
        const glm::dvec3 first = corners_[indices[0]].point;
        const glm::dvec3 across = glm::cross(corners_[indices[1]].point - first, corners_[indices[2]].point - first);
        const double squared = lengthSquared(across);
        if (squared < 1e-36 || facetCount_ == kMostFacets)
            return false;
        const glm::dvec3 normal = across * (1 / std::sqrt(squared));
        facets_[facetCount_++] = {normal, glm::dot(normal, first), indices};
        return true;
    }

    // Both are filled before they are read, and clearing them would cost as much as a whole query.
    std::array<SupportPoint, kMostCorners> corners_;
    std::array<Facet, kMostFacets> facets_;
    int cornerCount_ = 4;
    std::size_t facetCount_ = 0;
};

}  // namespace

std::optional<Approach> expandToSurface(const Difference& difference, Simplex& simplex) {
    const double resolution = difference.resolution();
    InnerHull hull;
    if (!fillOut(difference, simplex) || !hull.start(simplex))
        return std::nullopt;
    for (;;) {
        const InnerHull::Facet& facet = hull.nearest();
        const SupportPoint next = difference.support(facet.normal);
        const double depth = glm::dot(facet.normal, next.point);
        if (depth - facet.distance <= 2 * resolution) {
            simplex = hull.footOn(facet, 2 * resolution);
            return Approach{depth, facet.normal};
        }
        if (!hull.add(next, 1e-4 * resolution))
            return std::nullopt;
    }
}

}  // namespace hullwalk
