#include "core/decomposition/cutting/cut_annealer.h"
#include "core/decomposition/cutting/cut_polisher.h"
#include "core/decomposition/cutting/cut_search.h"
#include "core/decomposition/cutting/shells.h"
#include "tests/support/checks.h"
#include "tests/support/only_target.h"
#include "tests/support/scenes.h"

namespace hullwalk::test {

namespace {

/// A tube with an inner radius of 1, ready to be cut.
struct TubeToCut {
    Soup soup = turnedOnLathe({{1, 0}, {1.2f, 0}, {1.2f, 2}, {1, 2}, {1, 0}});
    Scene scene = sceneOf({soup});
    MeshDistance mesh{{scene.objects(), Rooms::Solid}};
    ChunkCutter cutter{mesh};
    Chunk whole{soup};
    DistanceGrid grid{mesh, cutter.pointsOf(whole), 40'000};
    HullJudge hulls{cutter, grid};
    Progress progress;
    Dice dice;

    float gapOf(CutTree tree) {
        CutSearch(hulls, dice, progress).judge(tree, whole);
        return tree.looseness.gap;
    }
};

/// Three cuts through the tube's axis. Equal quarters have a gap of 1 - cos 45°, which is 0.293.
CutTree sectorsAt(float degrees) {
    const Plane second{{std::cos(glm::radians(degrees)), 0, std::sin(glm::radians(degrees))}, 0};
    const CutTree half{{}, second, {{}, {}}};
    return {{}, {{1, 0, 0}, 0}, {half, half}};
}

std::vector<glm::vec4> planesOf(const CutTree& tree) {
    std::vector<glm::vec4> planes{{tree.plane.normal, tree.plane.d}};
    for (const CutTree& side : tree.sides)
        std::ranges::copy(planesOf(side), std::back_inserter(planes));
    return planes;
}

const Annealing kCooling{.moves = 8000, .firstTemperature = 0.5f, .lastTemperature = 0.02f, .firstPower = 4};

}  // namespace

TEST_CASE("annealing turns the slices of a tube into sectors", "[export]") {
    TubeToCut tube;
    const auto sliceAt = [](float height, CutTree above) {
        return CutTree{{}, {kUp, -height}, {{}, std::move(above)}};
    };
    const CutTree slices = sliceAt(0.5f, sliceAt(1, sliceAt(1.5f, {})));
    REQUIRE(tube.gapOf(slices) > 0.9f);
    const ChordJudge chords(tube.whole, tube.cutter, tube.grid, 600, tube.dice);
    Annealing annealing = kCooling;
    annealing.reweights = GENERATE(false, true);
    const CutTree tree = annealed(slices, chords, annealing, tube.dice);
    CHECK(tree.leaves() == 4);
    CHECK(tube.gapOf(tree) < 0.4f);
}

TEST_CASE("a rent leaves a tube's sectors as even as the gaps want them", "[export]") {
    TubeToCut tube;
    const ChordJudge chords(tube.whole, tube.cutter, tube.grid, 600, tube.dice);
    Annealing annealing = kCooling;
    annealing.rent = 3;
    CHECK(tube.gapOf(annealed(sectorsAt(30), chords, annealing, tube.dice)) < 0.4f);
}

TEST_CASE("a rent makes leaves that narrow no gap give up their points", "[export]") {
    TubeToCut tube;
    const ChordJudge chords(tube.whole, tube.cutter, tube.grid, 600, tube.dice);
    // So much that no gap matters beside it.
    const CutTree tree = annealed({{}, {kUp, -1}, {{}, {}}}, chords,
                                  {.moves = 500, .firstTemperature = 1, .lastTemperature = 1, .rent = 1e4f}, tube.dice);
    const std::array<PointSet, 2> sides = chords.split(chords.whole(), tree.plane);
    CHECK(std::min(sides[0].size(), sides[1].size()) < 20);
}

TEST_CASE("annealing gives the same tree with every instruction set", "[export]") {
    TubeToCut tube;
    std::vector<std::vector<glm::vec4>> planes;
    for (const auto target : hwy::SupportedAndGeneratedTargets()) {
        const OnlyTarget only(target);
        Dice dice;
        const ChordJudge chords(tube.whole, tube.cutter, tube.grid, 300, dice);
        planes.push_back(planesOf(annealed(sectorsAt(30), chords, kCooling, dice)));
    }
    CHECK(planes[0] != planesOf(sectorsAt(30)));
    CHECK(std::ranges::count(planes, planes[0]) == std::ssize(planes));
}

TEST_CASE("polishing evens out a tube's sectors, and knows the gap that it reached", "[export]") {
    TubeToCut tube;
    CutTree tree = sectorsAt(GENERATE(50.0f, 115.0f));
    REQUIRE(tube.gapOf(tree) > 0.4f);
    polish(tree, tube.whole, tube.hulls, {.hulls = 1000}, tube.dice, tube.progress);
    CHECK(tree.looseness.gap < 0.31f);
    const CutTree unjudged{{}, tree.plane, {{{}, tree.sides[0].plane, {{}, {}}}, {{}, tree.sides[1].plane, {{}, {}}}}};
    CHECK(tree.looseness.gap == tube.gapOf(unjudged));
}

TEST_CASE("a cut along a face that was saved with few decimals leaves none of it on the other side", "[export]") {
    Random random(GENERATE(range(0, 5)));
    const glm::mat3 turn = random.rotation();
    Soup cup =
        moved(turnedOnLathe({{0, 0}, {0.05f, 0}, {0.05f, 0.1f}, {0.04f, 0.1f}, {0.04f, 0.01f}, {0, 0.01f}}), turn);
    for (Triangle& triangle : cup)
        for (glm::vec3& corner : triangle)
            corner = glm::round(1e6f * corner) / 1e6f;
    const MeshDistance mesh({sceneOf({cup}).objects(), Rooms::Solid});
    const Plane floor{turn * kUp, -0.01f};
    const std::array<Chunk, 2> sides = ChunkCutter(mesh, 2e-5f).split({cup}, floor);
    REQUIRE_FALSE(sides[1].triangles.empty());
    for (const Triangle& triangle : sides[1].triangles)
        for (const glm::vec3& corner : triangle)
            REQUIRE(glm::length(glm::cross(corner, floor.normal)) > 0.039f);
}

TEST_CASE("the grid has the right side at its nodes, also behind a hole", "[export]") {
    Random random(GENERATE(range(0, 4)));
    const Soup post = boxWithNoBottom({1, 3, 1});
    const glm::mat3 turn = random.rotation();
    const MeshDistance mesh({sceneOf({moved(post, turn)}).objects(), Rooms::Solid});
    std::vector<glm::vec3> around;
    for (const glm::vec3& corner : Box{{-1, -1, -1}, {2, 4, 2}}.corners())
        around.push_back(turn * corner);
    const DistanceGrid grid(mesh, around, 100'000);
    for (int trial = 0; trial < 100; ++trial) {
        const glm::vec3 inHole(random.between(0.01f, 0.99f), 0, random.between(0.01f, 0.99f));
        const glm::vec3 central = glm::mix(inHole, glm::vec3(0.5f, 0, 0.5f), 0.4f);
        REQUIRE(grid.nearestAt(grid.toGrid(turn * inHole)).distance < 0.5f * grid.spacing());
        REQUIRE(grid.at(grid.toGrid(turn * (central + random.between(0.2f, 2.8f) * kUp))) < 0);
        REQUIRE(grid.at(grid.toGrid(turn * (central - random.between(0.4f, 0.9f) * kUp))) > 0.3f);
    }
}

TEST_CASE("a grid that lies askew knows the surface in its corners, beyond its points' bounds", "[export]") {
    Random random(GENERATE(range(0, 4)));
    Soup pebbles;
    for (int pebble = 0; pebble < 125; ++pebble)
        pebbles = std::move(pebbles) + moved(box(glm::vec3(-0.15f), glm::vec3(0.15f)), random.rotation(),
                                             0.6f * glm::vec3(glm::ivec3(pebble, pebble / 5, pebble / 25) % 5 - 2));
    const MeshDistance mesh({sceneOf({pebbles}).objects(), Rooms::Solid});
    std::vector<glm::vec3> points(50);
    std::ranges::generate(points, [&] { return 0.8f * random.direction(); });
    const DistanceGrid grid(mesh, points, 30'000);
    for (int trial = 0; trial < 2000; ++trial) {
        const glm::vec3 place = glm::floor(grid.toGrid(glm::vec3(0)) * random.in({glm::vec3(0), glm::vec3(1.9f)}));
        const glm::vec3 point = grid.fromGrid(place);
        if (const float distance = mesh.nearest(point).distance; distance < 0.5f * grid.spacing())
            REQUIRE(std::abs(grid.at(place)) < distance + grid.spacing());
        else
            REQUIRE((grid.at(place) < 0) == mesh.isInside(point));
    }
}

TEST_CASE("the widest gap on a face is found on a ridge between the samples", "[export]") {
    Random random(GENERATE(range(0, 4)));
    const glm::mat3 turn = random.rotation();
    // A slot that is only two or three cells wide, and widens slowly.
    const Soup jaw = box({0, -1, -1}, {1, 1, 1});
    const glm::mat3 splay = glm::mat3_cast(glm::angleAxis(0.03f, kUp));
    const Soup jaws = moved(moved(jaw, splay, {0.12f, 0, 0}) + moved(jaw, glm::mat3(1), {-1.12f, 0, 0}), turn);
    const MeshDistance mesh({sceneOf({jaws}).objects(), Rooms::Solid});
    const DistanceGrid grid(mesh, ChunkCutter(mesh).pointsOf({jaws}), 8000);
    for (int trial = 0; trial < 25; ++trial) {
        const auto cornerAt = [&](float x) { return turn * random.in({{x, -0.9f, -0.9f}, {x, 0.9f, 0.9f}}); };
        const Triangle face{cornerAt(-0.15f), cornerAt(0.15f), cornerAt(-0.15f)};
        float widest = 0;
        for (int sample = 0; sample < 3000; ++sample)
            widest = mesh.gapAt(random.on(face), widest);
        const FaceGap found = widestGapOn({&face, 1}, grid);
        REQUIRE(found.distance > widest - 0.05f * grid.spacing());
        REQUIRE(mesh.nearest(found.point).distance == near(found.distance, 1e-4));
    }
}

TEST_CASE("a chunk has no corner beyond a plane that cut off the edge of its sharp wedge", "[export]") {
    const Soup cube = box({-1, -1, -1}, {1, 1, 1});
    const MeshDistance mesh({sceneOf({cube}).objects(), Rooms::Solid});
    const ChunkCutter cutter(mesh, 1e-3f);
    // The wedge opens along x, from an edge at the origin.
    const Chunk wedge{{},
                      {{glm::normalize(glm::vec3(-0.002f, 1, 0)), 0},
                       {glm::normalize(glm::vec3(-0.002f, -1, 0)), 0},
                       {{0, 0, 1}, 0},
                       {{-1, 0, 0}, 0.2f}}};
    const std::vector<glm::vec3> points = cutter.pointsOf(wedge);
    REQUIRE_FALSE(points.empty());
    for (const glm::vec3& point : points)
        CHECK(point.x > 0.199f);
}

TEST_CASE("a face that pokes out of a hole has a gap there, though its middle is inside", "[audit]") {
    const MeshDistance mesh({sceneOf({boxWithNoBottom({1, 3, 1})}).objects(), Rooms::Solid});
    const Triangle face{{{0.5f, -0.1f, 0.5f}, {0.45f, 0.3f, 0.5f}, {0.55f, 0.3f, 0.5f}}};
    const Gap gap = mesh.widestGapOn({&face, 1}, {1e-3f, 0}, {});
    CHECK(gap.distance == near(std::hypot(0.5, 0.1), 2e-3));
}

TEST_CASE("the piece of a shell takes a corner of its cell only from its own solid", "[export]") {
    const float apart = GENERATE(2.0f, 0.01f);
    const Scene scene = sceneOf({box({0, 0, 0}, {1, 1, 1}) + box({1 + apart, 0, 0}, {4, 1, 1})});
    const MeshDistance mesh({scene.objects(), Rooms::Solid});
    const ChunkCutter cutter(mesh);
    const std::vector<Soup> shells = shellsOf(WeldedMesh(*scene.objects()[0].mesh, glm::mat4(1)));
    REQUIRE(shells.size() == 2);
    Chunk piece = chunkOfShell(shells[shells[0][0][0].x <= 1 ? 0 : 1]);
    const glm::vec3 corner(GENERATE(0.5f, 3.5f), 0.5f, 0.5f);
    for (int axis = 0; axis < 3; ++axis)
        piece = cutter.split(piece, {glm::mat3(1)[axis], -corner[axis]})[0];
    CHECK(std::ranges::count(cutter.pointsOf(piece), corner) == (corner.x < 1 ? 1 : 0));
}

}  // namespace hullwalk::test
