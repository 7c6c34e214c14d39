#include <glm/ext/matrix_transform.hpp>

#include "core/collision/build_world.h"
#include "core/collision/sweeper.h"
#include "tests/support/checks.h"
#include "tests/support/only_target.h"
#include "tests/support/scalar_sweep.h"
#include "tests/support/scenes.h"

namespace hullwalk::test {

namespace {

float fractionOf(const std::optional<SweepHit>& hit) {
    return hit ? hit->fraction : 1;
}

Sweep anySweep(Random& random, const Reference& surface) {
    const float radius = std::array{0.0f, 0.002f, 0.05f, 0.25f}[random.below(4)];
    return aimedSweep(random, surface, radius, random.chance(0.3f) ? random.inBall(1.5f) : glm::vec3(0));
}

}  // namespace

TEST_CASE("points, balls and capsules neither leak nor meet a phantom", "[collision]") {
    const int seed = GENERATE(range(0, 60));
    Random random(seed);
    const Scene scene = sceneOf(clutter(random));
    const float tolerance = seed % 3 == 0 ? 0 : 0.02f;
    const CollisionWorld world = buildWorld(scene, {.tolerance = tolerance});
    const Reference surface(scene);
    int hits = 0;
    for (int trial = 0; trial < 400; ++trial) {
        const Sweep sweep = anySweep(random, surface);
        const auto hit = Sweeper(world).sweep(sweep.probe, sweep.motion);
        CAPTURE(seed, trial, sweep.probe.radius, sweep.probe.axis);
        REQUIRE(brokenPromise(surface, sweep, fractionOf(hit), tolerance) == "");
        if (hit) {
            ++hits;
            REQUIRE(glm::length(hit->normal) == near(1, 1e-4));
            REQUIRE(glm::dot(hit->normal, sweep.motion) < 0);
            REQUIRE(surface.clearance({hit->point}, 1) <= tolerance + 5e-4);
        }
    }
    CHECK(hits > 200);
}

TEST_CASE("every instruction set gives the same bits, and agrees with the scalar sweep", "[collision]") {
    const int seed = GENERATE(range(100, 110));
    Random random(seed);
    const Scene scene = sceneOf(clutter(random));
    const CollisionWorld world = buildWorld(scene, {.tolerance = 0.02f});
    const Reference surface(scene);
    std::vector<Polytope> volumes;
    for (VolumeId id = 0; id < world.volumeCount(); ++id)
        volumes.push_back(world.volumes().polytope(id));
    const std::vector<std::int64_t> targets = hwy::SupportedAndGeneratedTargets();
    REQUIRE_FALSE(targets.empty());

    int grazes = 0;
    for (int trial = 0; trial < 200; ++trial) {
        const Sweep sweep = anySweep(random, surface);
        const float scalar = scalarSweep(volumes, sweep);
        const auto usual = Sweeper(world).sweep(sweep.probe, sweep.motion);
        CAPTURE(seed, trial);
        REQUIRE(brokenPromise(surface, sweep, scalar, 0.02f) == "");
        // Within the resolution of a graze, either answer is right.
        grazes += std::abs(fractionOf(usual) - scalar) * glm::length(sweep.motion) > 1e-3f ? 1 : 0;
        for (const std::int64_t target : targets) {
            CAPTURE(hwy::TargetName(target));
            const OnlyTarget only(target);
            const auto hit = Sweeper(world).sweep(sweep.probe, sweep.motion);
            REQUIRE(fractionOf(hit) == fractionOf(usual));
            REQUIRE(fractionOf(Sweeper(world).step(sweep.probe, sweep.motion)) == fractionOf(usual));
            REQUIRE((!hit || (hit->normal == usual->normal && hit->volume == usual->volume)));
        }
    }
    CHECK(grazes <= 1);
}

TEST_CASE("a step gives a sweep's answer, whatever came before", "[collision]") {
    Random random(GENERATE(range(0, 10)));
    const CollisionWorld world =
        buildWorld(sceneOf({terrain(random, 4, 60, 0.1f), ball(1, 20)}), {.tolerance = 0.005f});
    Sweeper sweeper(world);
    Probe probe{{2, 0.5f, 2}, 0.1f};
    int hits = 0;
    for (int step = 0; step < 2000; ++step) {
        probe.radius = step % 500 < 400 ? 0.1f : 0.35f;
        const glm::vec3 motion = random.inBall(random.chance(0.02f) ? 5 : 0.08f) - 0.02f * kUp;
        const auto hit = sweeper.step(probe, motion);
        const auto due = sweeper.sweep(probe, motion);
        REQUIRE(fractionOf(hit) == fractionOf(due));
        REQUIRE((!hit || hit->volume == due->volume));
        hits += hit ? 1 : 0;
        probe.position = glm::clamp(probe.position + 0.9f * fractionOf(hit) * motion, {0, 0, 0}, {4, 1, 4});
    }
    CHECK(hits > 50);
}

TEST_CASE("a sliding probe's separating planes hide no hit, also among turned instances far away", "[collision]") {
    const int seed = GENERATE(range(0, 18));
    Random random(seed);
    Model model = *sceneOf(clutter(random)).models()[0];
    const glm::vec3 away = (seed % 2 == 0 ? 30.0f : 900.0f) * random.direction();
    const glm::mat4 placement = glm::rotate(glm::translate(glm::mat4(1), away), 1.0f, random.direction());
    for (Object object : std::vector(model.objects)) {
        object.transform = placement * object.transform;
        model.objects.push_back(object);
    }
    const CollisionWorld world = buildWorld(Scene(model), {.tolerance = 0.02f});
    Sweeper sweeper(world);
    Probe probe{away, seed % 3 == 0 ? 0 : 0.25f, seed % 3 == 2 ? kUp : glm::vec3(0)};
    glm::vec3 wanted(0);
    int hits = 0;
    for (int step = 0; step < 3000; ++step) {
        if (step % 100 == 0) {
            const glm::vec3 aim =
                world.volumes().bounds(world.volumeCount() - 1 - random.below(world.volumeCount() / 2)).centre();
            wanted = 0.05f * random.direction();
            probe.position = aim - 30.0f * wanted;
        }
        glm::vec3 motion = wanted;
        for (int slide = 0; slide < 3; ++slide) {
            const auto hit = sweeper.step(probe, motion);
            const auto due = sweeper.sweep(probe, motion);
            CAPTURE(seed, step, slide);
            REQUIRE(fractionOf(hit) == fractionOf(due));
            if (!hit) {
                probe.position += motion;
                break;
            }
            REQUIRE(hit->volume == due->volume);
            ++hits;
            motion += (random.between(0, 4e-4f) - (1 - hit->fraction) * glm::dot(motion, hit->normal)) * hit->normal;
        }
    }
    CHECK(hits > 100);
}

TEST_CASE("no seam lets a point through, near the origin or a kilometre from it", "[collision]") {
    Random random(GENERATE(range(0, 6)));
    const glm::vec3 shift = GENERATE(0.0f, 1000.0f) * glm::vec3(1, 0.1f, -0.7f);
    const glm::mat3 rotation = random.rotation();
    const Soup shell = moved(ball(3, 14), rotation, shift);
    const CollisionWorld world = buildWorld(sceneOf({shell}), {.tolerance = GENERATE(0.0f, 0.02f)});
    for (const Triangle& triangle : shell) {
        const glm::vec3 start = shift + random.inBall(2);
        for (const glm::vec3& seam : {triangle[0], glm::mix(triangle[1], triangle[2], random.between(0, 1))})
            REQUIRE(Sweeper(world).sweep({start}, (seam - start) * random.between(1.01f, 500)));
    }
}

TEST_CASE("a ball is rounded at edges and tips, where pushed-out planes overshoot", "[collision]") {
    const CollisionWorld world =
        buildWorld(sceneOf({{{{{0, 0, 0}, {-5, 0.01f, 0}, {-5, -0.01f, 0}}}}, box({3, -1, -1}, {3.5f, 1, 0})}));
    const Sweeper sweeper(world);
    CHECK_FALSE(sweeper.sweep({{0.26f, 0, 2}, 0.25f}, {0, 0, -4}));
    CHECK_FALSE(sweeper.sweep({{2.8f, -3, 0.2f}, 0.25f}, {0, 6, 0}));

    const auto hit = sweeper.sweep({{2, 0, 0.15f}, 0.25f}, {2, 0, 0});
    REQUIRE(hit);
    CHECK(hit->fraction == near(0.4, 1e-4));
    CHECK(hit->normal == near({-0.8, 0, 0.6}, 1e-3));
    CHECK(hit->point == near({3, 0, 0}, 1e-4));
    CHECK(touchedFace(world, *hit, hit->normal).normal == near({-1, 0, 0}, 1e-5));
    CHECK(touchedFace(world, *hit, {0, 0, 1}).normal == near({0, 0, 1}, 1e-5));
}

TEST_CASE("a capsule that pierces a flat volume overlaps it, and one beside its rim does not", "[collision]") {
    Random random(GENERATE(range(0, 100)));
    const glm::vec3 middle = random.inBall(20);
    const glm::vec3 normal = random.direction();
    const glm::vec3 along = random.between(1, 5) * perpendicular(normal);
    const glm::vec3 across = glm::normalize(glm::cross(normal, along));
    const auto at = [&](float x, float y) { return middle + x * along + y * across; };
    const CollisionWorld world =
        buildWorld(sceneOf({{{at(-1, -1), at(1, -1), at(1, 1)}, {at(-1, -1), at(1, 1), at(-1, 1)}}}));
    const Sweeper sweeper(world);
    for (int trial = 0; trial < 200; ++trial) {
        const glm::vec3 axis = normal + random.inBall(0.7f);
        const float x = random.between(-0.5f, 0.5f);
        CHECK(sweeper.overlaps({at(x, random.between(-0.5f, 0.5f)) - 0.5f * axis, 0.05f, axis}));
        CHECK_FALSE(sweeper.overlaps({at(x, 1.0002f) - 0.5f * normal, 1e-4f, normal}));
    }
}

TEST_CASE("a hull of few or of many vertices stops a probe where the scalar sweep does", "[collision]") {
    const int rings = GENERATE(3, 5, 11, 12, 30);
    const Scene scene = sceneOf({ball(1, rings)});
    const CollisionWorld world = buildWorld(scene, {VolumeKind::Hull});
    const std::array volumes{world.volumes().polytope(0)};
    Random random(rings);
    for (int trial = 0; trial < 100; ++trial) {
        const glm::vec3 start = 4.0f * random.direction();
        const Sweep sweep{{start, 0.3f, trial % 2 == 0 ? glm::vec3(0) : random.inBall(1)}, random.inBall(0.8f) - start};
        REQUIRE(fractionOf(Sweeper(world).sweep(sweep.probe, sweep.motion)) == near(scalarSweep(volumes, sweep), 1e-4));
    }
}

TEST_CASE("a sphere volume is round", "[collision]") {
    const CollisionWorld world = buildWorld(sceneOf({box(glm::vec3(-1), glm::vec3(1))}), {VolumeKind::Sphere});
    const glm::vec3 sweep = Random(GENERATE(range(0, 10))).direction();
    const auto hit = Sweeper(world).sweep({5.0f * sweep, 0.25f}, -5.0f * sweep);
    REQUIRE(hit);
    CHECK(hit->point == near(std::sqrt(3.0f) * sweep, 1e-3));
    CHECK_FALSE(Sweeper(world).sweep({0.5f * sweep, 0.25f}, -5.0f * sweep));
}

TEST_CASE("the octree and the BVH give the same bits", "[collision]") {
    Random random(GENERATE(range(0, 12)));
    const Scene scene = sceneOf(clutter(random));
    const Reference surface(scene);
    const CollisionWorld first = buildWorld(scene);
    const CollisionWorld second(first.volumes(), IndexKind::Octree);
    REQUIRE(second.octree() != nullptr);
    const Sweeper withBvh(first);
    Sweeper withOctree(second);
    const auto bitsOf = [](const auto& found) {
        return found ? std::string(reinterpret_cast<const char*>(&*found), sizeof *found) : "";
    };
    int hits = 0;
    for (int trial = 0; trial < 400; ++trial) {
        const auto [probe, motion] =
            aimedSweep(random, surface, trial % 3 == 0 ? 0 : 0.25f, (trial % 2 == 0 ? 0.8f : 0) * kUp);
        const std::string hit = bitsOf(withBvh.sweep(probe, motion));
        REQUIRE(bitsOf(withOctree.sweep(probe, motion)) == hit);
        REQUIRE(bitsOf(withOctree.step(probe, motion)) == hit);
        REQUIRE(bitsOf(withOctree.nearest(probe, 2)) == bitsOf(withBvh.nearest(probe, 2)));
        hits += hit.empty() ? 0 : 1;
    }
    CHECK(hits > 100);
}

TEST_CASE("ignored objects do not collide, and the log counts what was tested", "[collision]") {
    const CollisionWorld world = buildWorld(sceneOf({sheet(1), sheet(2), sheet(2)}));
    Sweeper sweeper(world);
    CHECK(sweeper.step({}, {4, 0, 0})->volume == 0);
    CHECK(sweeper.nearest({{}, 0.25f}, 5)->gap == near(0.75, 1e-5));
    sweeper.setFilter({ObjectSet(std::array{0U})});
    QueryLog log;
    sweeper.logTo(&log);
    CHECK(sweeper.step({}, {4, 0, 0})->volume == 1);
    CHECK(log.volumes == 2);
    CHECK(log.planes == 12);
    CHECK(log.candidates().size() == 2);
    CHECK(sweeper.nearest({{}, 0.25f}, 5)->gap == near(1.75, 1e-5));
    CHECK_FALSE(sweeper.nearest({{}, 0.25f}, 1.7f));
}

}  // namespace hullwalk::test
