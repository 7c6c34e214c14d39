#include <tbb/global_control.h>

#include <glm/ext/matrix_transform.hpp>

#include "core/collision/build_world.h"
#include "core/review/audit.h"
#include "tests/support/checks.h"
#include "tests/support/compact_flights.h"

namespace hullwalk::test {
namespace {

VolumeSettings compact(std::vector<glm::dvec3> keepFree = {}) {
    return {.kind = VolumeKind::Compact, .tolerance = 0.05f, .keepFree = std::move(keepFree)};
}

std::size_t volumesOf(const Soup& soup) {
    return buildWorld(sceneOf({soup}), compact()).volumeCount();
}

bool isFilled(const CollisionWorld& world, glm::vec3 point) {
    return Sweeper(world).overlaps({point});
}

/// A box of sheets from the origin on, with a slot along the top of its side at x = 0.
Soup slottedBox(float size, float slot) {
    const float s = size;
    const float y = size - slot;
    return quad({0, 0, 0}, {s, 0, 0}, {s, 0, s}, {0, 0, s}) + quad({0, s, 0}, {0, s, s}, {s, s, s}, {s, s, 0}) +
           quad({0, 0, 0}, {0, s, 0}, {s, s, 0}, {s, 0, 0}) + quad({0, 0, s}, {s, 0, s}, {s, s, s}, {0, s, s}) +
           quad({s, 0, 0}, {s, s, 0}, {s, s, s}, {s, 0, s}) + quad({0, 0, 0}, {0, 0, s}, {0, y, s}, {0, y, 0});
}

void requireBothPromises(const Scene& scene, const VolumeSettings& settings, glm::vec3 start, Random& random) {
    const CollisionWorld world = buildWorld(scene, settings);
    const FlightTally tally = bounceBalls(Reference(scene), Sweeper(world), settings, start, 3000, random);
    REQUIRE(tally.faults == std::vector<std::string>());
    CHECK(tally.hits > 30);
    Progress progress;
    const Audit audit = auditVolumes(scene, world, settings, progress);
    CHECK(audit.holes.empty());
    CHECK(audit.gaps[audit.widest[0]].distance < *settings.tolerance + 5e-4f);
}

}  // namespace

TEST_CASE("a crate, a drum, a ball and a railing are each one compact volume", "[compact]") {
    CHECK(volumesOf(box({0, 0, 0}, {3, 3, 3})) == 1);
    CHECK(volumesOf(turnedOnLathe({{0, 0}, {1, 0}, {1, 1.5f}, {0, 1.5f}})) == 1);
    CHECK(volumesOf(ball(2, 30)) == 1);
    Soup railing = box({0, 1, -0.01f}, {3.21f, 1.04f, 0.03f});
    for (int baluster = 0; baluster < 30; ++baluster)
        railing = std::move(railing) + box({0.11 * baluster, 0, 0}, {0.11 * baluster + 0.02, 1, 0.02f});
    CHECK(volumesOf(railing) == 1);
    CHECK(volumesOf(wallWithDoor(0, 0.9f, 2.1f)) == 3);
}

TEST_CASE("compact volumes keep both promises in any clutter, and are fewer than tight ones", "[compact]") {
    std::size_t saved = 0;  // in some clutter there is nothing to merge
    for (int seed = 0; seed < 6; ++seed) {
        CAPTURE(seed);
        Random random(seed);
        std::vector<Soup> objects = clutter(random);
        if (random.chance(0.5f))
            objects = {placedTriangles(sceneOf(objects))};
        objects.push_back(box(glm::vec3(-12), glm::vec3(12)));
        const Scene scene = sceneOf(objects);
        VolumeSettings settings = compact({{11, 11, 11}});
        settings.tolerance = random.between(0.02f, 0.08f);
        settings.clearance = random.between(0.15f, 0.4f);
        requireBothPromises(scene, settings, {11, 11, 11}, random);
        const std::size_t few = buildWorld(scene, settings).volumeCount();
        const std::size_t tight = buildWorld(scene, {.tolerance = settings.tolerance}).volumeCount();
        REQUIRE(few <= tight);
        saved += tight - few;
    }
    CHECK(saved >= 6);
}

TEST_CASE("a closed room is filled unless someone is in it, even on its floor", "[compact]") {
    const float half = GENERATE(0.5f, 3.0f);
    const Scene scene = sceneOf({box(glm::vec3(-half), glm::vec3(half))});
    CHECK(isFilled(buildWorld(scene, compact()), {}));
    CHECK_FALSE(isFilled(buildWorld(scene, compact({{0.1, 0.1, 0}})), {}));
    CHECK_FALSE(isFilled(buildWorld(scene, compact({{0, -half, 0}})), {}));
}

TEST_CASE("a passable door shuts no room", "[compact]") {
    const Scene scene = sceneOf({slottedBox(3, 1) + box({1, 0, 1}, {1.1f, 1, 2}) + box({2, 0, 1}, {2.1f, 1, 2}),
                                 box({-0.05f, 1.9f, 0}, {0.05f, 3, 3})});
    VolumeSettings settings = compact();
    CHECK(isFilled(buildWorld(scene, settings), {1.55f, 0.5f, 1.5f}));
    settings.passable = ObjectSet(std::array{1U});
    CHECK_FALSE(isFilled(buildWorld(scene, settings), {1.55f, 0.5f, 1.5f}));
}

TEST_CASE("whatever the width of a slot, a ball that gets through it finds no phantom behind", "[compact]") {
    const float slot = GENERATE(0.15f, 0.3f, 0.39f, 0.4f, 0.41f, 0.44f, 0.5f, 0.6f);
    // The slotted box holds pillars that would merge if nothing could get in, and has enough triangles to earn lips.
    Soup level = slottedBox(8, slot) + moved(ball(0.3f, 12), glm::mat3(1), {4, 1, 4});
    for (const float x : {2.0f, 4.0f, 6.0f})
        level = std::move(level) + box({x, 0, 6}, {x + 0.5f, 8, 6.5f});
    const Scene scene = sceneOf({level});
    const CollisionWorld world = buildWorld(scene, compact());
    const Sweeper sweeper(world);
    const glm::vec3 outside(-1, 8 - slot / 2, 3);
    const bool getsIn = !sweeper.sweep({outside, kDefaultClearance}, {2, 0, 0});
    CAPTURE(slot);
    CHECK(getsIn == (slot > 0.47f));
    CHECK(isFilled(world, {3.2f, 4, 6.2f}) == !getsIn);
    Random random(1);
    CHECK(bounceBalls(Reference(scene), sweeper, compact(), getsIn ? glm::vec3(1, 7, 3) : outside, 2000, random)
              .faults.empty());
}

TEST_CASE("instances share compact volumes, which are right for each of them", "[compact]") {
    // Only one of the crates has someone in it, and one is mirrored.
    const std::size_t copies = GENERATE(3, 70);
    Model model{.meshes = {meshOf(box({0, 0, 0}, {2, 2, 2}) + box({2, 0, 0}, {3, 0.5f, 1}))},
                .materials = {Material()}};
    for (std::size_t copy = 0; copy < copies; ++copy)
        model.objects.push_back(
            {.transform = glm::scale(glm::translate(glm::mat4(1), {4 * (copy % 10), 0, 5 * (copy / 10)}),
                                     {1, 1, copy == 1 ? -1 : 1})});
    const Scene scene(model);
    const VolumeSet alone = buildWorld(scene, compact()).volumes();
    CHECK(alone.placed.size() == 2 * copies);
    CHECK(alone.placed.back().stored == alone.placed[1].stored);
    Random random(1);
    requireBothPromises(scene, compact({{9, 1, 1}}), {9, 1, 1}, random);
    requireBothPromises(scene, compact({{9, 1, 1}}), {4, 3, 0}, random);
}

TEST_CASE("compact volumes do not depend on the number of threads, and their progress ends", "[compact]") {
    Random random(3);
    std::vector<Soup> objects = clutter(random);
    objects.push_back(terrain(random, 10, 40, 0.1f));
    const Scene scene = sceneOf(objects);
    const auto words = [&](std::size_t threads) {
        const tbb::global_control limit(tbb::global_control::max_allowed_parallelism, threads);
        Progress progress;
        const VolumeSet volumes = buildVolumes(scene, compact(), progress);
        CHECK(progress.fraction() > 0.99f);
        const std::span bytes = std::as_bytes(std::span(volumes.store.words()));
        return std::vector(bytes.begin(), bytes.end());
    };
    CHECK((words(1) == words(8)));
}

TEST_CASE("the audit of compact volumes minds a hull across a doorway, but no filled crate", "[compact]") {
    const Scene scene = sceneOf({box({0, 0, 0}, {4, 3, 4})});
    Progress progress;
    CHECK(auditVolumes(scene, buildWorld(scene, compact()), compact(), progress).gaps[0].distance < 1e-3f);
    const Scene wall = sceneOf({wallWithDoor(0, 2, 2.5f)});
    CHECK(auditVolumes(wall, buildWorld(wall, {VolumeKind::Hull}), compact(), progress).gaps[0].distance > 0.5f);
}

}  // namespace hullwalk::test
