#include "core/volumes/common/voxel_set.h"

#include "tests/support/checks.h"
#include "tests/support/random.h"

namespace hullwalk::test {

TEST_CASE("a box meets a set of voxels if it meets one of them, with or without a summary", "[compact]") {
    Random random(GENERATE(range(0, 4)));
    const VoxelGrid grid{{0, 0, 0}, 1, {21, 128, 35}};
    const auto anyPoint = [&] {
        return glm::vec3{random.between(0, 21), random.between(0, 128), random.between(0, 35)};
    };
    VoxelSet set(grid);
    std::vector<Box> members;
    for (int member = 0; member < 30; ++member) {
        const Voxel voxel = grid.voxelOf(grid.cellAt(anyPoint()));
        set.insert(voxel);
        members.push_back(grid.boundsOf(voxel));
    }
    VoxelSet summarised = set;
    summarised.summarise();
    for (int trial = 0; trial < 2000; ++trial) {
        const Box box = boundsOf(std::array{anyPoint(), anyPoint()});
        const bool meets = std::ranges::any_of(members, [&](const Box& member) { return member.overlaps(box); });
        REQUIRE(set.meets(box) == meets);
        REQUIRE(summarised.meets(box) == meets);
    }
}

TEST_CASE("dilating and flooding reach what steps from voxel to voxel do", "[compact]") {
    Random random(GENERATE(range(0, 6)));
    const VoxelGrid grid{{0, 0, 0}, 1, {14, 192, 13}};
    const Voxel end = grid.voxelOf({0, 0, grid.size.z});
    const auto anyInner = [&] {
        return grid.voxelOf({1 + random.below(12), 1 + random.below(190), 1 + random.below(11)});
    };
    VoxelSet within(grid);
    for (std::size_t left = 8000 + random.below(30'000); left > 0; --left)
        within.insert(anyInner());
    std::vector<Voxel> seeds(5);
    std::vector<std::size_t> steps(end, kNone);
    VoxelSet dilated(grid);
    for (Voxel& seed : seeds) {
        steps[seed = anyInner()] = 0;
        within.insert(seed);
        dilated.insert(seed);
    }
    std::vector<Voxel> found = seeds;
    for (std::size_t next = 0; next < found.size(); ++next)
        for (int axis = 0; axis < 3; ++axis)
            for (const Voxel to : {found[next] - grid.strides()[axis], found[next] + grid.strides()[axis]})
                if (within.contains(to) && steps[to] == kNone) {
                    steps[to] = steps[found[next]] + 1;
                    found.push_back(to);
                }

    const std::size_t layers = 1 + random.below(5);
    dilated.dilate(layers, &within);
    VoxelSet flooded(grid);
    CHECK(flooded.flood(seeds, within) == found.size());
    std::size_t wrong = 0;
    for (Voxel voxel = 0; voxel < end; ++voxel)
        if (dilated.contains(voxel) != (steps[voxel] <= layers) || flooded.contains(voxel) != (steps[voxel] != kNone))
            ++wrong;
    CHECK(wrong == 0);
}

}  // namespace hullwalk::test
