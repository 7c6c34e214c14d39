#include "core/navigation/footpath.h"

#include <queue>
#include "core/navigation/floor_map.h"
#include "core/navigation/places.h"

namespace hullwalk {
namespace {

constexpr float kLevelWay = 1e-4f;  // m

glm::vec3 fromAbove(glm::vec3 vector) {
    return {vector.x, 0, vector.z};
}

/// The real walker, trying a way.
class Scout {
public:
    Scout(Sweeper& sweeper, const WalkSettings& body, glm::vec3 feet)
        : sweeper_(&sweeper), body_(&body), state_{feet, feet} {
        for (int step = 0; step < 30 && !state_.grounded; ++step)
            (void)walk(sweeper, body, state_, {});
    }

    /// Returns whether it got there, or as near as the walls let it. Each step's state is added to `trail`, if given.
    bool walkTo(glm::vec3 feet, std::vector<WalkState>* trail = nullptr) {
        const float stride = 0.1f * body_->radius;
        brushed_ = false;
        for (int stalled = 0; stalled < 5 && state_.grounded;) {
            const glm::vec3 left = fromAbove(feet - state_.feet);
            if (glm::length(left) < kLevelWay + 1e-6f * largest(glm::abs(feet)))
                break;
            const MoveInput input{left * (std::min(1.0f, stride / glm::length(left)) / kStepSeconds)};
            brushed_ |= !walk(*sweeper_, *body_, state_, input).contacts.all().empty();
            stalled += glm::length(fromAbove(feet - state_.feet)) > glm::length(left) - 0.02f * stride ? 1 : 0;
            if (trail != nullptr)
                trail->push_back(state_);
        }
        return state_.grounded && glm::length(fromAbove(feet - state_.feet)) < 0.4f * body_->radius &&
               std::abs(feet.y - state_.feet.y) < 0.4f * body_->height;
    }

    [[nodiscard]] bool brushed() const { return brushed_; }
    [[nodiscard]] const WalkState& state() const { return state_; }

private:
    Sweeper* sweeper_;
    const WalkSettings* body_;
    WalkState state_;
    bool brushed_ = false;
};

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

/// Where the map is too coarse, as on a spiral stair, the walker tries short steps, first those that end nearest the
/// target. Returns the steps that got there, or none.
std::vector<glm::vec3> feelWayTo(const Scout& start, glm::vec3 target, float spacing) {
    constexpr std::size_t kMostSpots = 3000;
    struct Spot {
        Scout scout;
        std::size_t before;
        glm::vec3 aim;
    };
    std::vector<Spot> spots{{start, 0, {}}};
    std::priority_queue<std::pair<float, std::size_t>> open;
    std::set<std::array<int, 3>> seen;
    for (open.emplace(0, 0); !open.empty() && spots.size() < kMostSpots;) {
        const std::size_t from = open.top().second;
        open.pop();
        if (glm::distance(spots[from].scout.state().feet, target) < 3 * spacing) {
            std::vector<glm::vec3> steps;
            for (std::size_t spot = from; spot > 0; spot = spots[spot].before)
                steps.insert(steps.begin(), spots[spot].aim);
            return steps;
        }
        for (int way = 0; way < 8; ++way) {
            Scout scout = spots[from].scout;
            const glm::vec3 aim =
                scout.state().feet + spacing * Camera{.yaw = kPi / 4 * static_cast<float>(way)}.forward();
            const bool arrived = scout.walkTo(aim);
            if (const glm::ivec3 cell = glm::round(scout.state().feet / spacing);
                arrived && seen.insert({cell.x, cell.y, cell.z}).second) {
                open.emplace(-glm::distance(scout.state().feet, target), spots.size());
                spots.push_back({scout, from, aim});
            }
        }
    }
    return {};
}

/// Walks the corners, leaving out those that it can pass by. Returns false, with the trail so far, where it is stuck.
bool followCorners(Sweeper& sweeper, const WalkSettings& body, std::span<const glm::vec3> corners,
                   std::vector<WalkState>& trail, glm::vec3& stuckAt) {
    constexpr std::size_t kLookAhead = 6;
    Scout scout(sweeper, body, corners[0]);
    trail = {scout.state()};
    for (std::size_t next = 1; next < corners.size(); ++next) {
        for (std::size_t farther = std::min(next + kLookAhead, corners.size() - 1); farther > next; --farther)
            if (Scout trial = scout; trial.walkTo(corners[farther]) && !trial.brushed())
                next = farther;
        if (Scout trial = scout; !trial.walkTo(corners[next])) {
            stuckAt =
                trial.state().feet + 0.3f * body.radius * unitOr(fromAbove(corners[next] - trial.state().feet), {});
            std::vector<glm::vec3> steps;
            for (const std::size_t end = std::min(next + 3, corners.size()); next < end && steps.empty(); ++next)
                steps = feelWayTo(scout, corners[next], 0.4f * body.radius);
            for (const glm::vec3& step : steps)
                scout.walkTo(step, &trail);
            if (steps.empty() || (next-- == corners.size() && !scout.walkTo(corners.back(), &trail)))
                return false;
            continue;
        }
        scout.walkTo(corners[next], &trail);
    }
    return true;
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
    constexpr int kWays = 12;
    Passage narrowest;
    for (const WalkState& state : trail) {
        const Probe whole = bodyOf(state, body);
        const Probe rod{whole.position, 0, whole.axis};
        const auto across = [&](float angle) {
            const glm::vec3 way =
                std::min(narrowest.width, 40 * body.radius) * 1.05f * glm::vec3(std::cos(angle), 0, std::sin(angle));
            const std::optional<SweepHit> left = sweeper.sweep(rod, way);
            const std::optional<SweepHit> right = left ? sweeper.sweep(rod, -way) : std::nullopt;
            return left && right ? Passage{rod.position + left->fraction * way, rod.position - right->fraction * way,
                                           (left->fraction + right->fraction) * glm::length(way)}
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
        for (int way = 0; way < kWays; ++way)
            consider(kPi * static_cast<float>(way) / kWays);
        for (int halving = 1; halving <= 5 && here.width < kInfinity; ++halving)
            for (const float side : {-1.0f, 1.0f})
                consider(best + side * std::ldexp(kPi / kWays, -halving));
        narrowest = here.width < narrowest.width ? here : narrowest;
    }
    return narrowest;
}

Footpath footpathAlong(Sweeper& sweeper, const WalkSettings& body, std::span<const WalkState> trail) {
    std::vector<WalkState> kept{trail[0]};
    keepBends(trail, 0.01f * body.radius, std::max(0.6f * body.stepHeight, 0.1f * body.radius), kept);
    Scout scout(sweeper, body, kept[0].feet);
    if (!std::ranges::all_of(kept, [&](const WalkState& state) { return scout.walkTo(state.feet); }))
        kept.assign(trail.begin(), trail.end());
    Footpath way{.narrowest = narrowestOn(sweeper, body, trail)};
    for (const WalkState& state : kept) {
        way.length += way.eyes.empty() ? 0 : glm::distance(way.eyes.back(), eyeOf(state, body));
        way.eyes.push_back(eyeOf(state, body));
    }
    return way;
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
    constexpr int kMostTries = 12;
    Sweeper sweeper = original;
    FloorMap map(sweeper, body, start, goal, progress);
    progress.begin("Trying the way", 0);
    for (int tries = 0; tries < kMostTries; ++tries) {
        std::vector<glm::vec3> corners = map.cornersTo(goal);
        if (corners.empty())
            break;
        for (glm::vec3& corner : corners)
            corner = withElbowRoom(sweeper, body, corner);
        corners.insert(corners.begin(), start);
        corners.push_back(goal);
        std::vector<WalkState> trail;
        glm::vec3 stuckAt(0);
        if (followCorners(sweeper, body, corners, trail, stuckAt))
            return footpathAlong(sweeper, body, trail);
        map.forbid(stuckAt);
        progress.throwIfCancelled();
    }
    throw Error(map.isComplete()
                    ? "there is no way there for this body; try a smaller one, or make something passable"
                    : "no way was found within the most floor that can be mapped; ask for it in shorter legs");
}

}  // namespace hullwalk
