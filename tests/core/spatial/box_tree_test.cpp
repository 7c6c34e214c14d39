#include "core/spatial/bvh8.h"
#include "core/spatial/octree.h"
#include "tests/support/checks.h"
#include "tests/support/random.h"

namespace hullwalk::test {
namespace {

std::vector<Box> awkwardBoxes(int seed, Random& random) {
    std::vector<Box> boxes(seed < 10 ? static_cast<std::size_t>(seed) : random.below(3000));
    for (Box& box : boxes) {
        // Some are spread over many powers of ten, and some all alike: both would make a careless tree too deep.
        const glm::vec3 centre = random.inBall(seed % 3 == 0 ? std::pow(10.0f, random.between(-20, 6)) : 10);
        box = seed % 7 == 0 ? Box{glm::vec3(0), glm::vec3(1)}
                            : Box{centre, centre}.padded(random.chance(0.5f) ? 0 : 0.3f);
    }
    return boxes;
}

}  // namespace

TEMPLATE_TEST_CASE("an index finds each overlapping box once", "[spatial]", Bvh8, Octree) {
    const int seed = GENERATE(range(0, 30));
    Random random(seed);
    const std::vector<Box> boxes = awkwardBoxes(seed, random);
    const TestType tree(boxes);
    CHECK(7 * tree.depth() + 8 <= BoxTree::kMostPending);
    for (int trial = 0; trial < 20; ++trial) {
        const glm::vec3 centre = random.inBall(8);
        const Box region = Box{centre, centre}.padded(random.between(0, 6));
        std::vector<std::uint32_t> due;
        for (std::uint32_t id = 0; id < boxes.size(); ++id)
            if (boxes[id].overlaps(region))
                due.push_back(id);
        REQUIRE(tree.idsIn(region) == due);
    }
    for (const Box& node : tree.nodesAt(tree.depth()))
        REQUIRE(tree.bounds().contains(node));
}

TEST_CASE("the octree's cells are cubes that halve, and a large box stays in a large cell", "[spatial]") {
    // One small box in each of 4 by 4 by 4 cells, and one that spans them all.
    std::vector<Box> boxes{{glm::vec3(0), glm::vec3(8)}};
    for (int cell = 0; cell < 64; ++cell) {
        const glm::vec3 centre = 2 * glm::ivec3(cell % 4, cell / 4 % 4, cell / 16) + 1;
        boxes.push_back(Box{centre, centre}.padded(0.1f));
    }
    CHECK(Octree(boxes).cells().size() == 9);
    boxes.push_back({glm::vec3(0.2f), glm::vec3(0.3f)});
    const Octree octree(boxes);
    CHECK(octree.cells().size() == 17);
    CHECK(octree.deepestLevel() == 2);
    for (const Octree::Cell& cell : octree.cells()) {
        const float side = std::ldexp(8.0f, -static_cast<int>(cell.level));
        CHECK(cell.cube.size() == glm::vec3(side));
        CHECK(glm::mod(cell.cube.low, side) == glm::vec3(0));
    }
}

}  // namespace hullwalk::test
