#include <tbb/global_control.h>
#include <glm/ext/matrix_transform.hpp>
#include <set>

#include "core/collision/build_world.h"
#include "core/collision/sweeper.h"
#include "tests/support/checks.h"
#include "tests/support/promises.h"
#include "tests/support/scenes.h"

namespace hullwalk::test {

namespace {

const VolumeSettings kTight{.tolerance = 0.02f};

/// The widest gap between the surface and a sample of the volumes' faces, where those are not walled in.
double widestGap(const Scene& scene, const VolumeSet& volumes, Random& random) {
    const Reference surface(scene);
    double widest = 0;
    for (VolumeId id = 0; id < volumes.placed.size(); ++id) {
        const Polytope polytope = volumes.polytope(id);
        for (const Triangle& face : facesOf(polytope))
            for (int sample = 0; sample < 3; ++sample) {
                const Probe spot{polytope.centroid + random.on(face)};
                const double gap = surface.clearance(spot, 0.1f);
                for (int sweep = 0; sweep < 8 && gap > widest; ++sweep)
                    widest = surface.pathClearance(spot, 50.0f * random.direction(), 1) > 0 ? gap : widest;
            }
    }
    return widest;
}

}  // namespace

TEST_CASE("each triangle lies whole in one volume of its own object, for every kind", "[volumes]") {
    Random random(GENERATE(range(0, 10)));
    const std::vector<Soup> objects = clutter(random);
    const VolumeKind kind = GENERATE(VolumeKind::Tight, VolumeKind::Single, VolumeKind::Hull, VolumeKind::Obb,
                                     VolumeKind::Box, VolumeKind::Sphere);
    const CollisionWorld world = buildWorld(sceneOf(objects), {kind, 0.02f});
    CHECK((kind == VolumeKind::Tight || world.volumeCount() == objects.size()));
    std::vector<Polytope> bodies;
    for (VolumeId id = 0; id < world.volumeCount(); ++id)
        bodies.push_back(world.volumes().polytope(id));
    for (std::uint32_t object = 0; object < objects.size(); ++object) {
        for (const Triangle& triangle : objects[object]) {
            bool held = false;
            world.tree().forEachIn(boundsOf(triangle), [&](VolumeId id) {
                held |= world.objectOf(id) == object &&
                        std::all_of(bodies[id].planes.begin(), bodies[id].planes.end(), [&](const Plane& plane) {
                            return plane.d - supportingPlane(plane.normal, triangle).d -
                                       glm::dot(plane.normal, bodies[id].centroid) <
                                   1e-4f;
                        });
            });
            REQUIRE(held);
        }
    }
}

TEST_CASE("the faces of tight volumes stay within the tolerance, and use it", "[volumes]") {
    Random random(GENERATE(range(0, 12)));
    const float tolerance = GENERATE(0.004f, 0.02f, 0.06f);
    std::vector<Soup> objects = clutter(random);
    objects.push_back(moved(terrain(random, 1, 12, 2 * tolerance), {0, 1, 0, 1, 0, 0, 0, 0, 1}));
    const Scene scene = sceneOf(objects);
    const double gap = widestGap(scene, buildWorld(scene, {.tolerance = tolerance}).volumes(), random);
    CHECK(gap <= tolerance + 1e-4);
    CHECK(gap > 0.4 * tolerance);
}

TEST_CASE("a floor's volumes stay within a quarter of the tolerance", "[volumes]") {
    Random random(GENERATE(range(0, 5)));
    const Scene scene = sceneOf({terrain(random, 8, 16, 0.015f)});
    const Reference surface(scene);
    const CollisionWorld world = buildWorld(scene, kTight);
    for (int trial = 0; trial < 500; ++trial) {
        const auto hit = Sweeper(world).sweep({random.in({{0.1f, 1, 0.1f}, {7.9f, 1, 7.9f}})}, {0, -2, 0});
        REQUIRE(hit);
        REQUIRE(surface.clearance({hit->point}, 1) < 0.0051);
    }
}

TEST_CASE("a crate is one volume, and a room is hollow in either winding", "[volumes]") {
    const glm::mat3 mirror(GENERATE(1.0f, -1.0f));
    CHECK(buildWorld(sceneOf({moved(box({}, {5, 3, 0.5f}), mirror)}), kTight).volumeCount() == 1);
    CHECK(buildWorld(sceneOf({moved(ball(0.25f, 12), mirror)}), kTight).volumeCount() == 1);

    const glm::vec3 a(4, 4, 4), b(4, -4, -4), c(-4, 4, -4), d(-4, -4, 4);  // NOLINT(readability-isolate-declaration)
    for (const Soup& room :
         {box(glm::vec3(-0.31f), {0.31f, 3, 3}), ball(2, 10), Soup{{a, b, c}, {a, c, d}, {a, d, b}, {b, d, c}}}) {
        const CollisionWorld world = buildWorld(sceneOf({moved(room, mirror)}), kTight);
        CHECK_FALSE(Sweeper(world).overlaps({{0, 0, 0}, 0.28f}));
    }
}

TEST_CASE("a thin closed part is filled, and the same shape with open space in it is not", "[volumes]") {
    const Soup wall = wallWithDoor(0, 1, 2);
    const CollisionWorld thin = buildWorld(sceneOf({wall}), kTight);
    CHECK(thin.volumeCount() <= 6);
    CHECK(Sweeper(thin).overlaps({{0.1f, 1, 3}, 0.01f}));
    CHECK_FALSE(Sweeper(thin).overlaps({{0.1f, 1, 0}, 0.45f}));

    const CollisionWorld roomy = buildWorld(sceneOf({moved(wall, {3.2f, 0, 0, 0, 1, 0, 0, 0, 1})}), kTight);
    CHECK_FALSE(Sweeper(roomy).overlaps({{0.32f, 1, 3}, 0.29f}));

    Soup open = wall;
    open.pop_back();
    const CollisionWorld hollow = buildWorld(sceneOf({open}), kTight);
    CHECK_FALSE(Sweeper(hollow).overlaps({{0.1f, 1, 3}, 0.07f}));
}

TEST_CASE("flat neighbours merge, and a doorway stays open", "[volumes]") {
    Random random(1);
    CHECK(buildWorld(sceneOf({terrain(random, 10, 20, 0)}), kTight).volumeCount() == 1);
    const Scene wall = sceneOf({wallWithDoor(2, 0.6f, 2)});
    const auto passes = [&](VolumeKind kind) {
        const CollisionWorld world = buildWorld(wall, {kind, 0.02f});
        return !Sweeper(world).sweep({{0, 1, 0}, 0.25f}, {4, 0, 0});
    };
    CHECK(passes(VolumeKind::Tight));
    CHECK_FALSE(passes(VolumeKind::Hull));
}

TEST_CASE("a tolerance of zero keeps every triangle apart, and a small model gets a small one", "[volumes]") {
    CHECK(buildWorld(sceneOf({box({}, {1, 1, 0.1f})}), {.tolerance = 0.0f}).volumeCount() == 12);
    CHECK(toleranceFor(sceneOf({ground()}), {}) == 0.02f);
    CHECK(toleranceFor(sceneOf({ball(0.05f, 4)}), {}) < 0.001f);
}

TEST_CASE("instances share volumes unless their scales differ, and keep both promises", "[volumes]") {
    Random random(GENERATE(range(0, 5)));
    Model model;
    model.meshes = {meshOf(moved(wallWithDoor(0, 3, 2), glm::mat3(0.3f)))};
    const auto place = [&](glm::vec3 scale) {
        const glm::mat4 shift = glm::translate(glm::mat4(1), random.inBall(8));
        model.objects.push_back({.transform = glm::scale(shift * glm::mat4(random.rotation()), scale)});
    };
    for (int i = 0; i < 10; ++i)
        place({i % 2 == 0 ? 1.1f : -1.1f, 1.1f, 1.1f});
    const CollisionWorld shared = buildWorld(Scene(model), kTight);
    std::set<std::uint32_t> stored;
    for (const PlacedVolume& volume : shared.volumes().placed)
        stored.insert(volume.stored);
    CHECK(shared.volumeCount() >= 5 * stored.size());

    place({3, 1, 0.5f});
    place({1, 1, 0});
    const Scene scene(model);
    const CollisionWorld world = buildWorld(scene, kTight);
    CHECK(world.volumes().store.bytes() > shared.volumes().store.bytes());
    const Reference surface(scene);
    for (int trial = 0; trial < 300; ++trial) {
        const Sweep sweep = aimedSweep(random, surface, 0.1f);
        const auto hit = Sweeper(world).sweep(sweep.probe, sweep.motion);
        REQUIRE(brokenPromise(surface, sweep, hit ? hit->fraction : 1, 0.02f).empty());
    }
}

TEST_CASE("the volumes do not depend on the number of threads", "[volumes]") {
    Random random(3);
    const Scene scene = sceneOf({terrain(random, 10, 100, 0.02f), ball(2, 30)});
    const auto vertices = [&](std::size_t threads) {
        const tbb::global_control limit(tbb::global_control::max_allowed_parallelism, threads);
        const CollisionWorld world = buildWorld(scene, kTight);
        std::vector<glm::vec3> all;
        for (VolumeId id = 0; id < world.volumeCount(); ++id)
            for (const glm::vec3& vertex : world.volumes().polytope(id).vertices)
                all.push_back(vertex);
        return all;
    };
    CHECK((vertices(1) == vertices(8)));
}

TEST_CASE("a build reports its progress and can be cancelled", "[volumes]") {
    const Scene scene = sceneOf({ball(2, 10), ground()});
    Progress progress;
    CHECK(buildWorld(scene, kTight, progress).volumeCount() > 0);
    CHECK(progress.fraction() == 1);
    progress.cancel();
    CHECK_THROWS_AS(buildWorld(scene, kTight, progress), Cancelled);
}

TEST_CASE("one object can have its own kind of volume, though it shares its mesh", "[volumes]") {
    const Model model{.meshes = {meshOf(wallWithDoor(0, 1, 2))},
                      .materials = {Material()},
                      .objects = {{.name = "wall"}, {.name = "wall"}}};
    const CollisionWorld world = buildWorld(Scene(model), {.objects = {{{"wall", 1}, VolumeKind::Box}}});
    CHECK(std::ranges::count(world.volumes().placed, 1U, &PlacedVolume::object) == 1);
    CHECK(std::ranges::count(world.volumes().placed, 0U, &PlacedVolume::object) >= 3);
}

}  // namespace hullwalk::test
