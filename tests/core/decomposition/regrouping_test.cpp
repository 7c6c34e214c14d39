#include "core/decomposition/regrouping/regrouping.h"

#include "core/decomposition/regrouping/group_judge.h"
#include "tests/core/decomposition/hull_checks.h"
#include "tests/support/checks.h"
#include "tests/support/scenes.h"

namespace hullwalk::test {

namespace {

struct SolidToRegroup {
    Soup soup;
    MeshDistance mesh{{sceneOf({soup}).objects(), Rooms::Solid}};
    ChunkCutter cutter{mesh};

    /// By upright planes through the origin, each of which cuts all that the earlier ones left.
    std::vector<std::vector<Chunk>> sectorsAt(const std::vector<float>& degrees) const {
        std::vector<std::vector<Chunk>> groups{{Chunk{soup}}};
        for (const float angle : degrees) {
            const Plane plane{{std::cos(glm::radians(angle)), 0, std::sin(glm::radians(angle))}, 0};
            for (const std::vector<Chunk>& group : std::exchange(groups, {}))
                for (const Chunk& side : cutter.split(group[0], plane))
                    if (!side.triangles.empty())
                        groups.push_back({side});
        }
        return groups;
    }

    std::vector<Polytope> hullsAfter(const std::vector<std::vector<Chunk>>& groups, const Regrouping& settings) const {
        Progress progress;
        progress.begin("", 100);
        ProgressShare share(progress, 100, kRegroupingSteps);
        const std::vector<HullPoints> found = regrouped(groups, cutter, settings, share);
        std::vector<Polytope> hulls;
        for (const std::vector<glm::vec3>& points : found.empty() ? HullPoints() : found[0])
            hulls.push_back(convexHull(points));
        CHECK(progress.fraction() == 1);
        return hulls;
    }
};

/// How many hulls hold a point of the wide tube's wall, on average. Each point must have one.
double layersInWall(std::span<const Polytope> hulls) {
    Random random(1);
    double layers = 0;
    for (int trial = 0; trial < 2000; ++trial) {
        const glm::vec3 out = glm::normalize(random.direction() * glm::vec3(1, 0, 1));
        const glm::vec3 inWall = random.between(0, 2) * kUp + random.between(1, 1.18f) * out;
        const auto holders = std::ranges::count_if(hulls, [&](const Polytope& hull) { return holds(hull, inWall); });
        REQUIRE(holders > 0);
        layers += holders;
    }
    return layers / 2000;
}

Soup wideTube() {
    return turnedOnLathe({{1, 0}, {1.2f, 0}, {1.2f, 2}, {1, 2}, {1, 0}});
}

}  // namespace

TEST_CASE("regrouping evens out a tube's sectors, and loses none of its wall", "[export]") {
    const SolidToRegroup tube{wideTube()};
    // The wider sectors have a gap of 0.58 or more, and equal quarters one of 0.29.
    const float angle = GENERATE(20.0f, 50.0f);
    const std::vector<Polytope> hulls =
        tube.hullsAfter(tube.sectorsAt({0, angle}), {.widestGap = 0.6f, .trials = 1500});
    REQUIRE(hulls.size() == 4);
    for (const Polytope& hull : hulls)
        CHECK(tube.mesh.widestGap(hull, {1e-3f, 0}).distance < 0.33f);
    CHECK(layersInWall(hulls) < 1.15);
}

TEST_CASE("regrouping does with fewer hulls where those are near enough", "[export]") {
    const SolidToRegroup tube{wideTube()};
    // Eight sectors have a gap of 0.08, six of 0.134, and five of 0.19.
    const std::vector<Polytope> hulls =
        tube.hullsAfter(tube.sectorsAt({0, 45, 90, 135}), {.gap = 0.17f, .widestGap = 0.08f, .trials = 3000});
    REQUIRE(hulls.size() == 6);
    for (const Polytope& hull : hulls)
        CHECK(tube.mesh.widestGap(hull, {1e-3f, 0}).distance < 0.175f);
    CHECK(layersInWall(hulls) < 1.15);
}

TEST_CASE("regrouping joins the ends of a post, though a rail's hull lies between them", "[export]") {
    const SolidToRegroup tee{box({0, 0, 0}, {0.2f, 4, 0.2f}) + box({0.2f, 1.9f, 0}, {3, 2.1f, 0.2f})};
    const auto [foot, rest] = tee.cutter.split(Chunk{tee.soup}, {kUp, -1.9f});
    const auto [rail, head] = tee.cutter.split(rest, {kUp, -2.1f});
    const std::vector<Polytope> hulls = tee.hullsAfter({{foot}, {rail}, {head}}, {.gap = 0.01f, .trials = 500});
    REQUIRE(hulls.size() == 2);
    for (const Polytope& hull : hulls)
        CHECK(tee.mesh.widestGap(hull, {1e-4f, 0}).distance < 0.01f);
}

TEST_CASE("regrouping takes hulls from a plain slab to the legs that need them", "[export]") {
    Random random(GENERATE(range(0, 4)));
    const glm::mat3 turn = random.rotation();
    Soup table = box({0, 1, 0}, {2, 1.1f, 1});
    for (const glm::vec3 foot : {glm::vec3(0), {1.9f, 0, 0}, {0, 0, 0.9f}, {1.9f, 0, 0.9f}})
        table = table + box(foot, foot + glm::vec3(0.1f, 1, 0.1f));
    const SolidToRegroup solid{moved(table, turn)};
    // All four legs begin in one hull, and the top in four.
    auto [legs, top] = solid.cutter.split(Chunk{solid.soup}, {turn * kUp, -1});
    std::vector<std::vector<Chunk>> groups{{legs}};
    for (const float x : {0.5f, 1.0f, 1.5f}) {
        const auto [slice, rest] = solid.cutter.split(top, {turn[0], -x});
        groups.push_back({slice});
        top = rest;
    }
    groups.push_back({top});
    const std::vector<Polytope> hulls = solid.hullsAfter(groups, {.gap = 0.01f, .widestGap = 1, .trials = 5000});
    REQUIRE(hulls.size() == 5);
    for (const Polytope& hull : hulls)
        CHECK(solid.mesh.widestGap(hull, {1e-4f, 0}).distance < 0.0102f);
    for (const Triangle& triangle : solid.soup) {
        const glm::vec3 point = random.on(triangle);
        REQUIRE(std::ranges::any_of(hulls, [&](const Polytope& hull) { return holds(hull, point); }));
    }
}

TEST_CASE("regrouping returns nothing for hulls that cannot be fewer, and can be cancelled", "[export]") {
    const SolidToRegroup tube{wideTube()};
    const std::vector<std::vector<Chunk>> sectors = tube.sectorsAt({0, 90});
    CHECK(tube.hullsAfter(sectors, {.gap = 0.35f, .widestGap = 0.3f, .trials = 500}).empty());
    Progress progress;
    progress.cancel();
    ProgressShare share(progress, 100, kRegroupingSteps);
    CHECK_THROWS_AS(regrouped(sectors, tube.cutter, {.widestGap = 0.6f, .trials = 1500}, share), Cancelled);
}

TEST_CASE("the judge of groups knows their gaps, volumes and overlap", "[export]") {
    // A gap of 0.5 between two cubes, and a third cube that is half within the first.
    const std::vector<Soup> cubes{box({0, 0, 0}, {1, 1, 1}), box({1.5f, 0, 0}, {2.5f, 1, 1}),
                                  box({-0.5f, 0, 0}, {0.5f, 1, 1})};
    const SolidToRegroup solid{cubes[0] + cubes[1] + cubes[2]};
    std::vector<Fragments> fragments(cubes.size());
    std::ranges::transform(cubes, fragments.begin(),
                           [&](const Soup& cube) { return fragmentsOf(std::vector{Chunk{cube}}, solid.cutter); });
    Dice dice;
    GroupJudge judge(solid.mesh, 32, 0.1f);
    const FragmentGroups groups = judge.begin(fragments, dice);
    // The samples lie twice as thickly where hulls overlap from the start, so they find a third and not a fifth.
    CHECK(overlapOf(groups) == near(1.0 / 3, 0.03));
    CHECK(overlapOf({groups[0], groups[1]}) == 0);
    const Fragments both = together(fragments[0], fragments[1]);
    const std::optional<FragmentGroup> joint = judge.measured(both, 1e6);
    REQUIRE(joint);
    CHECK(joint->hull.looseness == near(0.25, 0.003));
    CHECK(joint->hull.volume == near(2.5, 1e-4));
    CHECK_FALSE(judge.measured(both, judge.costOf(0.2f)));
    CHECK(judge.excessOf({groups[0], groups[1]}) == 0);
    CHECK(judge.excessOf({judge.shared(*joint)}) == near(1.5, 0.03));
    for (const float looseness : {0.05f, 0.1f, 0.12f, 0.4f})
        CHECK(judge.loosenessAt(judge.costOf(looseness)) == near(looseness, 1e-6));
}

TEST_CASE("a gauged hull's planes hold its middle, though some of its faces are slivers", "[export]") {
    const SolidToRegroup cube{box({-3, -3, -3}, {3, 3, 3})};
    HullGauge gauge(cube.mesh, 32);
    gauge.setScale(1e-3f);
    Random random(1);
    for (int trial = 0; trial < 2000; ++trial) {
        // Cuts leave many points along the edges of a solid.
        const Soup brick = moved(box({-1, -0.5f, -0.2f}, {1, 0.5f, 0.2f}), random.rotation());
        std::vector<glm::vec3> points;
        for (const Triangle& triangle : brick)
            for (std::size_t edge = 0; edge < 12; ++edge)
                points.push_back(glm::mix(triangle[edge % 3], triangle[(edge + 1) % 3], random.between(0, 1)));
        REQUIRE(gauge.measure(points)->excessOf(std::array{glm::vec3(0)}, kInfinity) == 0);
    }
}

TEST_CASE("a fragment that is chipped again and again keeps few planes, and its corners", "[export]") {
    const SolidToRegroup cube{box({0, 0, 0}, {1, 1, 1})};
    Fragments fragments = fragmentsOf(std::vector{Chunk{cube.soup}}, cube.cutter);
    for (int layer = 0; layer < 10; ++layer)
        for (int axis = 0; axis < 3; ++axis)
            fragments = splitFragments(fragments, {glm::mat3(1)[axis], -0.95f + 0.05f * layer}, cube.cutter)[0];
    REQUIRE(fragments.size() == 1);
    CHECK(fragments[0]->chunk.cell.size() <= 7);
    CHECK(enclosedVolume(facesOf(convexHull(fragments[0]->points))) == near(0.125, 1e-4));
}

TEST_CASE("a rough hull tells how much a budget of vertices would leave out", "[export]") {
    Random random(GENERATE(range(0, 3)));
    std::vector<glm::vec3> points(2000);
    std::ranges::generate(points, [&] { return random.direction(); });
    RoughHull hull;
    const auto shortfallAt = [&](std::size_t budget) {
        REQUIRE(hull.of(points, 1e-3f, budget).size() > 500);
        return hull.shortfall();
    };
    // Points that are spread evenly over a sphere leave a height of 2.4 over their number, and random ones more.
    CHECK(shortfallAt(32) == near(0.11, 0.03));
    CHECK(shortfallAt(128) == near(0.028, 0.008));
    CHECK_FALSE(hull.of(Box{{0, 0, 0}, {1, 1, 1}}.corners(), 1e-3f, 32).empty());
    CHECK(hull.shortfall() == 0);
}

}  // namespace hullwalk::test
