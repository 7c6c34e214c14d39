#include "core/spatial/bvh8.h"
#include "tests/support/checks.h"
#include "tests/support/random.h"

namespace hullwalk::test {

TEST_CASE("the octree finds each overlapping box once", "[spatial]") {
    const int seed = GENERATE(range(0, 30));
    Random random(seed);
    std::vector<Box> boxes(seed < 10 ? static_cast<std::size_t>(seed) : random.below(3000));
    for (Box& box : boxes) {
        // Some are spread over many powers of ten, and some all alike: both would make a careless tree too deep.
        const glm::vec3 centre = random.inBall(seed % 3 == 0 ? std::pow(10.0f, random.between(-20, 6)) : 10);
        box = seed % 7 == 0 ? Box{glm::vec3(0), glm::vec3(1)}
                            : Box{centre, centre}.padded(random.chance(0.5f) ? 0 : 0.3f);
    }
    const Bvh8 tree(boxes);
    CHECK(7 * tree.depth() + 8 <= Bvh8::kMostPending);
    for (int trial = 0; trial < 20; ++trial) {
        const glm::vec3 centre = random.inBall(8);
        const Box region = Box{centre, centre}.padded(random.between(0, 6));
        std::vector<int> visits(boxes.size());
        tree.forEachIn(region, [&](std::uint32_t id) { ++visits.at(id); });
        std::vector<int> due(boxes.size());
        std::transform(boxes.begin(), boxes.end(), due.begin(),
                       [&](const Box& box) { return box.overlaps(region) ? 1 : 0; });
        REQUIRE(visits == due);
    }
    for (const Box& node : tree.nodesAt(tree.depth()))
        REQUIRE(tree.bounds().contains(node));
}

}  // namespace hullwalk::test
