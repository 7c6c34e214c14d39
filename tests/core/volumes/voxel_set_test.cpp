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

}  // namespace hullwalk::test
