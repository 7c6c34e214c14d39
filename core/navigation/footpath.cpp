// Path finding on the navmesh. The character controller walks each path before it is believed.
#include "core/navigation/footpath.h"

#include <fmt/core.h>

#include "core/navigation/blockage.h"
#include "core/navigation/floor/islands.h"
#include "core/navigation/path_validator.h"
#include "core/navigation/places.h"
#include "core/navigation/survey.h"
#include "core/scene/joined_mesh.h"

namespace hullwalk {
namespace {

struct Attempt {
    std::vector<WalkState> trail;  // each step
    std::vector<WalkState> aims;   // the points that it walked towards
    std::optional<glm::vec3> stuckAt;
};

Attempt followCorners(Sweeper& sweeper, const WalkSettings& body, std::span<const Waypoint> corners) {
    PathValidator validator(sweeper, body, corners[0].feet);
    Attempt attempt{{validator.state()}, {validator.state()}};
    const auto go = [&](glm::vec3 aim) {
        const bool arrived = validator.walkTo(aim, &attempt.trail);
        attempt.aims.push_back(
            {.feet = {aim.x, validator.state().feet.y, aim.z}, .crouched = validator.state().crouched});
        return arrived;
    };
    for (std::size_t next = 1; next < corners.size(); ++next) {
        PathValidator trial = validator;
        if (trial.walkTo(corners[next].feet)) {
            go(corners[next].feet);
            continue;
        }
        const glm::vec3 last = trial.state().safeSpot;
        const glm::vec3 stuckAt = last + 0.3f * body.radius * unitOr(fromAbove(corners[next].feet - last), {});
        // The walker alone does not know where wheels may go.
        std::vector<glm::vec3> steps;
        for (int tries = 0; !body.hasWheels() && steps.empty() && tries < 4 && next < corners.size(); ++tries)
            steps = validator.searchStepsTo(corners[next++].feet);
        --next;
        if (steps.empty() || !std::ranges::all_of(steps, go) ||
            (next + 1 == corners.size() && !go(corners.back().feet))) {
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

/// Where the walker really went, if that can be followed too, and else what it aimed at.
Footpath footpathAlong(Sweeper& sweeper, const WalkSettings& body, const Attempt& attempt) {
    const std::vector<WalkState>& trail = attempt.trail;
    std::vector<WalkState> kept{trail[0]};
    keepBends(trail, 0.01f * body.radius, std::max(0.6f * body.stepHeight, 0.1f * body.radius), kept);
    PathValidator validator(sweeper, body, kept[0].feet);
    if (!std::ranges::all_of(kept, [&](const WalkState& state) { return validator.walkTo(state.feet); }))
        kept = attempt.aims;
    Footpath path;
    for (const WalkState& state : kept) {
        path.length += path.eyes.empty() ? 0 : glm::distance(path.eyes.back(), eyeOf(state, body));
        path.eyes.push_back(eyeOf(state, body));
        path.feet.push_back(state.feet);
    }
    return path;
}

/// The triangles along a way, each a volume of its own.
CollisionWorld exactWorldAlong(const NavMesh& mesh, std::span<const Waypoint> way) {
    std::vector<bool> taken(mesh.solids().triangles().size());
    Model near{.meshes = {Mesh()}, .objects = {Object()}};
    Mesh& shape = near.meshes[0];
    for (const Waypoint& point : way) {
        mesh.solids().tree().forEachIn(mesh.boundsOf(point.node).padded(2 * mesh.gait().height), [&](std::uint32_t id) {
            if (taken[id])
                return;
            taken[id] = true;
            appendTriangle(shape, mesh.solids().triangles()[id]);
        });
    }
    return buildWorld(Scene(std::move(near)), {.tolerance = 0.0f});
}

}  // namespace

// Where the walker is stopped, the navmesh is searched again without that place.
Footpath walkedWay(const Site& site, const WalkSettings& body, const NavMesh& mesh, const Waypoint& start,
                   const Waypoint& goal, Progress& progress) {
    constexpr int kMostTries = 8;
    progress.begin("Trying the way", kMostTries);
    Sweeper sweeper = site.sweeper();
    std::vector<bool> barred(mesh.size());
    const auto toll = [&](NodeId node) {
        const float nearness = 1 - mesh[node].stance.clearance.margin / mesh.gait().cell;
        return barred[node] ? kInfinity : 1 + nearness + (mesh[node].shutSides != 0 ? 1.0f : 0.0f);
    };
    glm::vec3 stuckAt = start.feet;
    for (int tries = 0; tries < kMostTries; ++tries, progress.advance(1)) {
        const std::vector<Waypoint> way = ShortestWays(mesh, start, toll, goal.node).wayTo(goal);
        if (way.empty())
            break;
        const std::vector<Waypoint> corners = pulledTight(mesh, way, true);
        const Attempt attempt = followCorners(sweeper, body, corners);
        const auto finished = [&](Sweeper& own, const Attempt& done) {
            Footpath path = footpathAlong(own, body, done);
            path.narrowest = ClearWidths(mesh).narrowestOn(way);
            return path;
        };
        if (!attempt.stuckAt)
            return finished(sweeper, attempt);
        stuckAt = *attempt.stuckAt;
        const CollisionWorld exact = exactWorldAlong(mesh, way);
        Sweeper exactSweeper(exact);
        if (const Attempt again = followCorners(exactSweeper, body, corners); !again.stuckAt) {
            Footpath path = finished(exactSweeper, again);
            path.tooTightAt = stuckAt;
            return path;
        }
        mesh.tree().forEachIn(Box{stuckAt, stuckAt}.padded(0.6f * body.radius),
                              [&](NodeId node) { barred[node] = !mesh[node].square.isOpen() && node != goal.node; });
    }
    throw Error("the body has room all the way, but the walker could not get past " +
                placeInWords(site.scene, stuckAt) + ", so no route is given");
}

std::string placeInWords(const Scene& scene, glm::vec3 point) {
    const glm::dvec3 place = glm::round(scene.toWorld(point) * 100.0) / 100.0 + 0.0;
    return fmt::format("{:.2f},{:.2f},{:.2f}", place.x, place.y, place.z);
}

glm::vec3 groundBelow(const Sweeper& sweeper, const WalkSettings& body, glm::vec3 eye, const char* what) {
    const std::optional<glm::vec3> standing = standingNear(sweeper, body, eye + 0.02f * kUp);
    if (!standing || glm::length(fromAbove(*standing - eye)) > 2.1f * body.radius)
        throw Error(std::string("there is no way: this body has no room or no ground to stand on at ") + what +
                    "; choose another point");
    return *standing - body.eyeHeight * kUp;
}

Footpath findFootpath(const Site& site, const WalkSettings& body, glm::vec3 start, glm::vec3 goal, Progress& progress) {
    const Solids solids = solidsOf(site);
    const Gait gait(body);
    const Box all = solids.tree().bounds().padded(4 * gait.cell + 2 * gait.step);
    for (float margin = 80 * body.radius + 0.1f * glm::distance(start, goal);; margin *= 3) {
        const Box near = boundsOf(std::array{start, goal}).padded(margin);
        const Box region{{std::max(near.low.x, all.low.x), all.low.y, std::max(near.low.z, all.low.z)},
                         {std::min(near.high.x, all.high.x), all.high.y, std::min(near.high.z, all.high.z)}};
        const NavMesh mesh(solids, gait, region, progress);
        const Waypoint from = placeOn(mesh, start);
        const Waypoint to = placeOn(mesh, goal);
        if (from.node == kNone)
            throw Error("there is no way: this body has no room or no ground to stand on at the start");
        if (to.node != kNone && mesh.islandOf(from.node) == mesh.islandOf(to.node))
            return walkedWay(site, body, mesh, from, to, progress);
        if (const std::vector<bool> leaves = islandsLeaving(mesh, region);
            to.node != kNone && leaves[mesh.islandOf(from.node)] && leaves[mesh.islandOf(to.node)])
            continue;
        const NavMesh scout(solids, scoutFor(gait), region, progress);
        const Blockage blockage = BlockageFinder(mesh, scout, from).before(goal);
        throw Error(fmt::format("there is no way there for this body. At {}: {}",
                                placeInWords(site.scene, blockage.point), describe(blockage, site.scene)));
    }
}

}  // namespace hullwalk
