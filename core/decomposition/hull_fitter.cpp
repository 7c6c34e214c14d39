#include "core/decomposition/hull_fitter.h"

#include "core/base/tolerances.h"
#include "core/decomposition/common/dice.h"
#include "core/decomposition/cutting/face_gaps.h"

namespace hullwalk {
namespace {

constexpr std::size_t kGridNodes = 8000;
constexpr std::size_t kMostAttempts = 8;
constexpr float kJitter = 0.2f;  // of a collapse's cost
constexpr float kNearlyAsGood = 1.02f;

/// The widest gap on the faces where they pass over one of these places.
float gapOver(std::span<const Gap> places, std::span<const Triangle> faces, const MeshDistance& mesh) {
    float widest = 0;
    for (const Triangle& face : faces) {
        const glm::vec3 normal = unitOr(glm::cross(face[1] - face[0], face[2] - face[0]), {});
        for (const auto& [distance, point] : places) {
            const float height = glm::dot(normal, point - face[0]);
            if (std::abs(height) < distance && largest(TriangleFrame(face).beyond(point)) < 0.1f * distance)
                widest = std::max(widest, mesh.nearest(point - height * normal).distance);
        }
    }
    return widest;
}

}  // namespace

FittedHull HullFitter::measured(Polytope hull) const {
    const float precision = kPrecision * std::min(wantedGap_, 0.1f * boundsOf(hull.vertices).diagonal());
    const Gap gap = mesh_.widestGap(hull, {precision, kOpenSpaceTolerances * wantedGap_, 60});
    return {std::move(hull), gap};
}

FittedHull HullFitter::around(const Polytope& exact) const {
    return measured(engineHull(exact, limits_));
}

FittedHull HullFitter::tightened(const Polytope& exact, FittedHull fitted, float enough) const {
    if (exact.vertices.size() <= limits_.mostVertices)
        return fitted;
    // The grid rounds off narrow hollows, so each place that has shown a widest gap is also measured by itself.
    std::vector<Gap> places{measured(exact).gap};
    enough = std::max(enough, kNearlyAsGood * places[0].distance);
    if (fitted.gap.distance <= enough)
        return fitted;
    places.push_back(fitted.gap);
    const DistanceGrid grid(mesh_, placedVertices(fitted.hull), kGridNodes);
    // Greedy collapses can end with one corner far out, so later attempts shuffle their order a little.
    Dice dice;
    float jitter = 0;
    const auto costOf = [&](std::span<const Triangle> faces, float least) {
        const float harmless = 0.85f * enough;
        const float gap =
            std::max(gapOver(places, faces, mesh_), widestGapOn(faces, grid, std::max(least, harmless)).distance);
        return std::max(gap > 1.001f * harmless ? gap : 0, (1 + jitter * dice.share()) * least);
    };
    const auto keepIfTighter = [&](Polytope hull) {
        FittedHull other = measured(std::move(hull));
        places.push_back(other.gap);
        if (other.gap.distance < fitted.gap.distance)
            fitted = std::move(other);
    };
    for (std::size_t attempt = 0; attempt < kMostAttempts && fitted.gap.distance > enough; ++attempt) {
        const Polytope collapsed = engineHull(exact, limits_, costOf);
        keepIfTighter(collapsed);
        if (fitted.gap.distance > enough)
            keepIfTighter(evenedOut(collapsed, exact, limits_, places[0].point));
        jitter = kJitter;
    }
    return fitted;
}

}  // namespace hullwalk
