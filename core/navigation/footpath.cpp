// Path finding on the navmesh. The character controller walks each path before it is believed.
#include "core/navigation/footpath.h"

#include "core/navigation/nav_mesh.h"
#include "core/navigation/path_validator.h"
#include "core/navigation/places.h"

namespace hullwalk {
namespace {

/// Detour's corners touch the walls. This one is as far off as there is room for, up to half a radius.
glm::vec3 withElbowRoom(Sweeper& sweeper, const WalkSettings& body, glm::vec3 corner) {
    const auto nearest = [&](glm::vec3 feet) {
        Probe probe = bodyOf({.feet = feet, .crouched = body.autoCrouch}, body);
        const float lift = std::min(probe.axis.y, 0.6f * body.radius);
        return sweeper.nearest({probe.position + lift * kUp, probe.radius, probe.axis - lift * kUp},
                               0.5f * body.radius);
    };
    for (int push = 0; push < 16; ++push) {
        const std::optional<Contact> wall = nearest(corner);
        const glm::vec3 next =
            corner + (wall ? 0.06f * body.radius * unitOr(fromAbove(wall->normal), {}) : glm::vec3(0));
        const std::optional<Contact> then = nearest(next);
        const bool hasGround =
            sweeper.sweep({next + 0.5f * body.height * kUp}, -(0.5f * body.height + body.stepHeight + 0.1f) * kUp)
                .has_value();
        if (!wall || !hasGround || (then && then->gap <= wall->gap))
            break;
        corner = next;
    }
    return corner;
}

struct Attempt {
    std::vector<WalkState> trail;  // each step
    std::vector<WalkState> aims;   // the points that it walked towards
    std::optional<glm::vec3> stuckAt;
};

/// Walks the corners, leaving out those that it can pass by.
Attempt followCorners(Sweeper& sweeper, const WalkSettings& body, std::span<const glm::vec3> corners) {
    constexpr std::size_t kLookAhead = 6;
    PathValidator validator(sweeper, body, corners[0]);
    Attempt attempt{{validator.state()}, {validator.state()}};
    const auto go = [&](glm::vec3 aim) {
        const bool arrived = validator.walkTo(aim, &attempt.trail);
        attempt.aims.push_back(
            {.feet = {aim.x, validator.state().feet.y, aim.z}, .crouched = validator.state().crouched});
        return arrived;
    };
    for (std::size_t next = 1; next < corners.size(); ++next) {
        for (std::size_t farther = std::min(next + kLookAhead, corners.size() - 1); farther > next; --farther)
            if (PathValidator trial = validator; trial.walkTo(corners[farther]) && !trial.brushed())
                next = farther;
        PathValidator trial = validator;
        if (trial.walkTo(corners[next])) {
            go(corners[next]);
            continue;
        }
        const glm::vec3 stuckAt =
            trial.state().safeSpot + 0.3f * body.radius * unitOr(fromAbove(corners[next] - trial.state().safeSpot), {});
        std::vector<glm::vec3> steps = validator.searchStepsTo(corners[next]);
        for (int skipped = 0; steps.empty() && skipped < 3 && next + 1 < corners.size(); ++skipped)
            steps = validator.searchStepsTo(corners[++next]);
        if (steps.empty() || !std::ranges::all_of(steps, go) || (next + 1 == corners.size() && !go(corners.back()))) {
            attempt.stuckAt = stuckAt;
            break;
        }
    }
    return attempt;
}

/// Douglas and Peucker's thinning, which allows less to the side than up and down.
void keepBends(std::span<const WalkState> trail, float aside, float rise, std::vector<WalkState>& kept) {
    const glm::vec3 scale(1 / aside, 1 / rise, 1 / aside);
    const glm::vec3 chord = trail.back().feet - trail.front().feet;
    const auto offBy = [&](const WalkState& state) {
        const glm::vec3 point = state.feet - trail.front().feet;
        return lengthSquared(scale * (point - nearestOnSegment(fromAbove(point), fromAbove(chord)) * chord));
    };
    const auto worst = static_cast<std::size_t>(std::ranges::max_element(trail, {}, offBy) - trail.begin());
    if (worst == 0 || worst + 1 == trail.size() || offBy(trail[worst]) <= 1) {
        kept.push_back(trail.back());
        return;
    }
    keepBends(trail.first(worst + 1), aside, rise, kept);
    keepBends(trail.subspan(worst), aside, rise, kept);
}

Passage narrowestOn(const Sweeper& sweeper, const WalkSettings& body, std::span<const WalkState> trail) {
    constexpr int kDirections = 12;
    Passage narrowest;
    for (const WalkState& state : trail) {
        const Probe whole = bodyOf(state, body);
        const Probe rod{whole.position, 0, whole.axis};
        const auto across = [&](float angle) {
            const glm::vec3 direction =
                std::min(narrowest.width, 40 * body.radius) * 1.05f * glm::vec3(std::cos(angle), 0, std::sin(angle));
            const std::optional<SweepHit> left = sweeper.sweep(rod, direction);
            const std::optional<SweepHit> right = left ? sweeper.sweep(rod, -direction) : std::nullopt;
            return left && right
                       ? Passage{rod.position + left->fraction * direction, rod.position - right->fraction * direction,
                                 (left->fraction + right->fraction) * glm::length(direction)}
                       : Passage();
        };
        float best = 0;
        Passage here;
        const auto consider = [&](float angle) {
            if (const Passage passage = across(angle); passage.width < here.width) {
                here = passage;
                best = angle;
            }
        };
        for (int direction = 0; direction < kDirections; ++direction)
            consider(kPi * static_cast<float>(direction) / kDirections);
        for (int halving = 1; halving <= 5 && here.width < kInfinity; ++halving)
            for (const float side : {-1.0f, 1.0f})
                consider(best + side * std::ldexp(kPi / kDirections, -halving));
        narrowest = here.width < narrowest.width ? here : narrowest;
    }
    return narrowest;
}

/// Where the walker really went, if that can be followed too, and else what it aimed at.
Footpath footpathAlong(Sweeper& sweeper, const WalkSettings& body, const Attempt& attempt) {
    const std::vector<WalkState>& trail = attempt.trail;
    std::vector<WalkState> kept{trail[0]};
    keepBends(trail, 0.01f * body.radius, std::max(0.6f * body.stepHeight, 0.1f * body.radius), kept);
    PathValidator validator(sweeper, body, kept[0].feet);
    if (!std::ranges::all_of(kept, [&](const WalkState& state) { return validator.walkTo(state.feet); }))
        kept = attempt.aims;
    Footpath path{.narrowest = narrowestOn(sweeper, body, trail)};
    for (const WalkState& state : kept) {
        path.length += path.eyes.empty() ? 0 : glm::distance(path.eyes.back(), eyeOf(state, body));
        path.eyes.push_back(eyeOf(state, body));
    }
    return path;
}

}  // namespace

glm::vec3 groundBelow(const Sweeper& sweeper, const WalkSettings& body, glm::vec3 eye, const char* what) {
    const std::optional<glm::vec3> standing = standingNear(sweeper, body, eye + 0.02f * kUp);
    if (!standing || glm::length(fromAbove(*standing - eye)) > 2.1f * body.radius)
        throw Error(std::string("there is no way: this body has no room or no ground to stand on at ") + what +
                    "; choose another point");
    return *standing - body.eyeHeight * kUp;
}

Footpath findFootpath(const Sweeper& original, const WalkSettings& body, glm::vec3 start, glm::vec3 goal,
                      Progress& progress) {
    constexpr int kMostTries = 8;
    Sweeper sweeper = original;
    NavMesh map(sweeper, body, start, goal, progress);
    progress.begin("Trying the way", 0);
    for (int tries = 0; tries < kMostTries; ++tries) {
        std::vector<glm::vec3> corners = map.cornersTo(goal);
        if (corners.empty())
            break;
        for (glm::vec3& corner : corners)
            corner = withElbowRoom(sweeper, body, corner);
        corners.insert(corners.begin(), start);
        corners.push_back(goal);
        const Attempt attempt = followCorners(sweeper, body, corners);
        if (!attempt.stuckAt)
            return footpathAlong(sweeper, body, attempt);
        map.forbid(*attempt.stuckAt);
        progress.throwIfCancelled();
    }
    throw Error(map.isComplete()
                    ? "there is no way there for this body; try a smaller one, or make something passable"
                    : "no way was found within the most floor that can be mapped; ask for it in shorter legs");
}

}  // namespace hullwalk
