#include <hwy/targets.h>

#include "core/decomposition/cutting/cut_annealer.h"
#include "core/decomposition/cutting/cut_polisher.h"
#include "core/decomposition/cutting/cut_search.h"
#include "tests/support/checks.h"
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

TEST_CASE("annealing gives the same tree with every instruction set", "[export]") {
    TubeToCut tube;
    std::vector<glm::vec3> normals;
    for (const auto target : hwy::SupportedAndGeneratedTargets()) {
        hwy::SetSupportedTargetsForTest(target);
        Dice dice;
        const ChordJudge chords(tube.whole, tube.cutter, tube.grid, 300, dice);
        normals.push_back(annealed(sectorsAt(30), chords, kCooling, dice).plane.normal);
    }
    hwy::SetSupportedTargetsForTest(0);
    CHECK(normals[0] != sectorsAt(30).plane.normal);
    CHECK(std::ranges::count(normals, normals[0]) == std::ssize(normals));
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
