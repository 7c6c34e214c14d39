#include "core/review/audit.h"

#include "core/collision/build_world.h"
#include "core/review/comparison.h"
#include "tests/support/checks.h"
#include "tests/support/scenes.h"

namespace hullwalk::test {

TEST_CASE("the audit finds tight volumes tight and whole, and a hull across a doorway", "[audit]") {
    Random random(GENERATE(range(0, 3)));
    Progress progress;
    const Scene scene = sceneOf(clutter(random));
    const Audit tight = auditVolumes(scene, buildWorld(scene, {.tolerance = 0.02f}), {.tolerance = 0.02f}, progress);
    CHECK(tight.holes.empty());
    CHECK(tight.gaps[tight.widest[0]].distance < 0.0201f);

    const Scene wall = sceneOf({wallWithDoor(0, 0.9f, 2), box({5, 0, 0}, {8, 3, 3})});
    const Audit loose = auditVolumes(wall, buildWorld(wall, {VolumeKind::Hull}), {.tolerance = 0.02f}, progress);
    CHECK(loose.gaps[0].distance == near(0.45, 1e-3));
    CHECK(loose.gaps[1].distance == near(1.5, 1e-3));
}

TEST_CASE("the comparison measures each kind on a shape whose figures are known", "[audit]") {
    Progress progress;
    const auto kinds =
        compareKinds(sceneOf({box({0, 0, 0}, {1, 0.2f, 1}) + box({0, 0.8f, 0}, {1, 1, 1})}), {}, progress);
    REQUIRE(kinds.size() == 8);
    CHECK(kinds[0].spare == near(4.0 / 3 * kPi * std::pow(0.75, 1.5) - 0.4, 0.12));
    CHECK(kinds[1].spare == near(0.6, 0.02));
    CHECK(kinds[1].planes == 6);
    CHECK(kinds[1].widestGap == near(0.3, 1e-3));
    CHECK(kinds[1].falseContacts == near(0.45, 0.03));
    CHECK(kinds[5].volumes == 2);
    CHECK(kinds[5].falseContacts == 0);
    CHECK(kinds[6].volumes == 24);
    CHECK(kinds[7].volumes == 2);
}

TEST_CASE("among many volumes, the widest gap alone is the audit's widest", "[audit]") {
    Random random(GENERATE(1, 2));
    const Scene scene = sceneOf({terrain(random, 20, 90, 0.2f), ball(1, 30)});
    const VolumeSettings settings{.tolerance = 0.02f};
    const CollisionWorld world = buildWorld(scene, settings);
    REQUIRE(world.volumeCount() > 7000);
    Progress progress;
    const Audit audit = auditVolumes(scene, world, settings, progress);
    CHECK(measureWidestGap(scene, MeshDistance({scene.objects(), Rooms::Hollow}), world, settings, progress) ==
          near(audit.gaps[audit.widest[0]].distance, 0.02 / 40));
}

TEST_CASE("a large scene is compared as compact volumes only on request", "[audit]") {
    const Scene large(tiled(*sceneOf({ball(1, 60)}).models()[0], 600'000, Copies::Instances));
    CHECK_FALSE(comparesCompact(large, {}));
    CHECK(comparesCompact(large, {VolumeKind::Compact}));
}

}  // namespace hullwalk::test
