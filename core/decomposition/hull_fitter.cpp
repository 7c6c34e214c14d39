#include "core/decomposition/hull_fitter.h"

#include "core/base/tolerances.h"
#include "core/decomposition/common/dice.h"
#include "core/decomposition/cutting/face_gaps.h"
#include "core/decomposition/progressive_hull.h"
#include "core/decomposition/relaxed_hull.h"
#include "core/decomposition/stand_off.h"
#include "core/geometry/bounding.h"

namespace hullwalk {
namespace {

constexpr std::array<std::size_t, 3> kGridNodes{8000, 24'000, 72'000};
constexpr std::size_t kMostAttempts = 8;
constexpr std::size_t kMostCarvings = 12;  // in an attempt
constexpr float kAim = 0.95f;              // of the gap that is enough
constexpr float kJitter = 0.2f;            // of a collapse's cost
constexpr float kNearlyAsGood = 1.02f;     // times the exact hull's gap

void keepIfTighter(FittedHull& best, FittedHull other) {
    if (other.gap.distance < best.gap.distance)
        best = std::move(other);
}

/// Narrows the gap of a hull of few vertices around an exact one, as a distance grid shows it. An attempt carves the
/// hull where its gap is widest, collapses the edges where the gap has room, and relaxes the vertices.
class Tightener {
public:
    /// The exact hull, its `standOff` and the grid must outlive it.
    Tightener(const Polytope& exact, const StandOff& standOff, const DistanceGrid& grid, std::size_t mostVertices,
              float enough)
        : exact_(exact), standOff_(standOff), grid_(grid), mostVertices_(mostVertices), enough_(enough) {}

    /// Nothing if it finds no tighter one.
    [[nodiscard]] std::optional<FittedHull> run(const FittedHull& start) {
        FittedHull best = start;
        for (std::size_t attempt = 0; attempt < kMostAttempts && best.gap.distance > enough_; ++attempt) {
            // Greedy collapses may just undo the carving, so later attempts shuffle their order a little.
            const std::optional<FittedHull> few = collapsed(carved(best), attempt == 0 ? 0 : kJitter);
            if (!few)
                break;
            keepIfTighter(best, *few);
            if (best.gap.distance > enough_ && few->hull.vertices.size() > 3)
                keepIfTighter(best, relaxed(*few));
        }
        return best.gap.distance < start.gap.distance ? std::optional(std::move(best)) : std::nullopt;
    }

private:
    [[nodiscard]] float aim() const { return kAim * enough_; }

    /// A narrower gap than `least` is given as that.
    [[nodiscard]] FittedHull judged(Polytope hull, float least) const {
        const FaceGap gap = widestGapOn(placedFaces(hull), grid_, least);
        return {std::move(hull), {gap.distance, gap.point}};
    }

    /// By planes that touch the exact hull below the widest gap. Each adds vertices.
    [[nodiscard]] FittedHull carved(FittedHull fitted) {
        const float wanted = aim();
        for (std::size_t count = 0; count < kMostCarvings && fitted.gap.distance > wanted; ++count) {
            const Proximity off = standOff_.of(fitted.gap.point - exact_.centroid);
            if (off.gap < 0.005f * fitted.gap.distance) {
                // The exact hull has this gap too.
                enough_ = std::max(enough_, kNearlyAsGood * fitted.gap.distance);
                break;
            }
            Plane plane = supportingPlane(off.normal, exact_.vertices);
            plane.d -= glm::dot(plane.normal, exact_.centroid);
            fitted = judged(behind(fitted.hull, plane), wanted);
        }
        return fitted;
    }

    [[nodiscard]] std::optional<FittedHull> collapsed(FittedHull fitted, float jitter) {
        if (fitted.hull.vertices.size() <= mostVertices_)
            return fitted;
        const auto costOf = [&](std::span<const Triangle> faces, float least) {
            const float gap = widestGapOn(faces, grid_, std::max(least, aim())).distance;
            return std::max(gap > 1.001f * aim() ? gap : 0, (1 + jitter * dice_.share()) * least);
        };
        std::optional<Polytope> few = progressiveHull(exact_, fitted.hull, mostVertices_, costOf);
        return few ? std::optional(judged(std::move(*few), 0.9f * aim())) : std::nullopt;
    }

    /// On a disc or a ball, the gap is all stand-off, and the vertices must first spread evenly.
    [[nodiscard]] FittedHull relaxed(FittedHull fitted) const {
        const float least = 0.9f * aim();
        if (standOff_.of(fitted.gap.point - exact_.centroid).gap > 0.5f * fitted.gap.distance)
            keepIfTighter(fitted, judged(relaxedHull(exact_, fitted.hull), least));
        if (fitted.gap.distance > enough_)
            keepIfTighter(fitted, judged(relaxedAtGaps(exact_, fitted.hull, fitted.gap.distance, grid_), least));
        return fitted;
    }

    const Polytope& exact_;
    const StandOff& standOff_;
    const DistanceGrid& grid_;
    std::size_t mostVertices_;
    float enough_;  // m
    Dice dice_;
};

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
    const Polytope thick = thickened(exact, limits_.thickness);
    const StandOff standOff(thick);
    // A grid may hide a narrow hollow, so a finer one follows if the real gap is wider than it showed.
    for (const std::size_t nodes : kGridNodes) {
        if (standOff.of(fitted.gap.point - thick.centroid).gap < (kNearlyAsGood - 1) * fitted.gap.distance)
            break;
        const DistanceGrid grid(mesh_, placedVertices(fitted.hull), nodes);
        const std::optional<FittedHull> judged =
            Tightener(thick, standOff, grid, limits_.mostVertices, enough).run(fitted);
        if (!judged)
            break;
        FittedHull real = measured(judged->hull);
        const bool isBorneOut = real.gap.distance <= std::max(enough, kNearlyAsGood * judged->gap.distance);
        keepIfTighter(fitted, std::move(real));
        if (isBorneOut)
            break;
    }
    return fitted;
}

}  // namespace hullwalk
