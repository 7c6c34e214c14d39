// A proximal bundle method (Kiwiel, 1990). The widest gaps lie on ridges, where two parts of the mesh are equally near
// and a step in almost any direction loses. So the distance to each triangle that was met is linearised, and a step
// goes to where the least of those is greatest.
#include "core/decomposition/cutting/ridge_climber.h"

namespace hullwalk {
namespace {

constexpr int kMostSteps = 8;
constexpr float kLeastGain = 0.004f;  // that a step must promise
constexpr float kLeastGainOnMesh = 0.01f;
constexpr float kHope = 3;        // times what one step promises; the most that the climb is expected to gain
constexpr float kPullChange = 3;  // after a step that kept its promise, or that failed for no known reason

}  // namespace

float RidgeClimber::climb(Lookup lookup, float least) {
    const MeshDistance::Nearest first = nearestAt(place_, lookup);
    if (first.triangle == kNone)
        return 0;
    addSite(first.triangle);
    gap_ = first.distance;
    float pull = 1;
    const float leastGain = lookup == Lookup::Mesh ? kLeastGainOnMesh : kLeastGain;
    for (int count = 0; count < kMostSteps; ++count) {
        const glm::vec3 step = bestStep(pull);
        if (!(step.z > leastGain) || (count > 0 && gap_ + kHope * step.z < least))
            break;
        const glm::vec2 next = face_.clamped(place_ + glm::vec2(step));
        const MeshDistance::Nearest nearest = nearestAt(next, lookup);
        const bool hasLearnt = addSite(nearest.triangle);
        if (const float gain = nearest.distance - gap_; gain > 0) {
            place_ = next;
            gap_ = nearest.distance;
            linearised_ = 0;
            pull *= gain > 0.5f * step.z ? kPullChange : 1;
        } else if (!hasLearnt) {
            pull /= kPullChange;
        }
    }
    return gap_;
}

MeshDistance::Nearest RidgeClimber::nearestAt(glm::vec2 place, Lookup lookup) const {
    MeshDistance::Nearest nearest = grid_.nearestAt(face_.at(place));
    if (lookup == Lookup::Mesh && nearest.triangle != kNone)
        nearest = grid_.mesh().nearest(grid_.fromGrid(face_.at(place)));
    nearest.distance /= grid_.spacing();
    return nearest;
}

/// Returns whether it is new.
bool RidgeClimber::addSite(std::uint32_t triangle) {
    const auto known = std::span(sites_).first(siteCount_);
    if (triangle == kNone || siteCount_ == kMostSites || std::ranges::find(known, triangle) != known.end())
        return false;
    sites_[siteCount_++] = triangle;
    return true;
}

/// Its z is the gain that it promises. On a slope of 1, it is at most `pull` long.
glm::vec3 RidgeClimber::bestStep(float pull) {
    constexpr float kNudge = 0.02f;
    const auto leftOf = [this](glm::vec2 from, glm::vec2 to) {
        const glm::dvec3 inwards(from.y - to.y, to.x - from.x, 0);
        return HalfSpace{inwards, glm::dot(inwards, glm::dvec3(from - place_, 0))};
    };
    bounds_[0] = leftOf({0, 0}, {face_.length, 0});
    bounds_[1] = leftOf({face_.length, 0}, face_.apex);
    bounds_[2] = leftOf(face_.apex, {0, 0});
    const auto nudged = [this](float x, float y) { return grid_.fromGrid(face_.at(place_ + glm::vec2(x, y))); };
    const std::array points{nudged(kNudge, 0), nudged(0, kNudge), nudged(0, 0)};
    for (; linearised_ < siteCount_; ++linearised_) {
        const auto distanceAt = [&](std::size_t point) {
            return grid_.mesh().distanceTo(sites_[linearised_], points[point]) / grid_.spacing();
        };
        const float distance = distanceAt(2);
        bounds_[kSides + linearised_] = {{(distanceAt(0) - distance) / kNudge, (distanceAt(1) - distance) / kNudge, -1},
                                         -distance};
        gap_ = std::min(gap_, distance);
    }
    const glm::vec3 top = nearestInAll(std::span(bounds_).first(kSides + siteCount_), {0, 0, gap_ + pull}, 1e-6);
    return {top.x, top.y, top.z - gap_};
}

}  // namespace hullwalk
