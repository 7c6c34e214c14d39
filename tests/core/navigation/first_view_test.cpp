#include <glm/gtc/quaternion.hpp>

#include "core/collision/build_world.h"
#include "core/navigation/start.h"
#include "tests/support/checks.h"
#include "tests/support/loading.h"

namespace hullwalk::test {

namespace {

Soup floorOf(float half) {
    return quad({-half, 0, -half}, {-half, 0, half}, {half, 0, half}, {half, 0, -half});
}

/// One room of 10 by 10 m, on a plinth.
Soup house() {
    return box({-5, 0, -5}, {5, 0.2f, 5}) + box({-5, 3, -5}, {5, 3.2f, 5}) + box({-5, 0, -5}, {5, 3, -4.8f}) +
           box({-5, 0, 4.8f}, {5, 3, 5}) + box({-5, 0, -5}, {-4.8f, 3, 5}) + box({4.8f, 0, -5}, {5, 3, 5});
}

Model modelOf(const std::vector<Soup>& objects, const LoadOptions& options = {.unit = 1}) {
    return loadBytes("a.obj", objText(objects), options);
}

glm::dvec3 startIn(const Scene& scene, MoveMode mode) {
    const CollisionWorld world = buildWorld(scene);
    return scene.toWorld(findStart(scene, Sweeper(world), 0.25f, mode).eye);
}

Soup withZUp(const Soup& soup) {
    return moved(soup, {1, 0, 0, 0, 0, 1, 0, -1, 0});
}

}  // namespace

TEST_CASE("a house is framed and entered, whatever surrounds it", "[navigation]") {
    Random random(1);
    const Soup around =
        GENERATE_REF(floorOf(200), box({-100, -0.3f, -100}, {300, 0, 200}), floorOf(50) + ball(1000, 12),
                     moved(terrain(random, 300, 100, 0.1f), glm::mat3(1), {-100, -0.1f, -200}),
                     box({2000, 0, 0}, {2000.05f, 0.01f, 0.05f}), Soup{{{{0, 3.2f, 0}, {1, 3.2f, 0}, {0, 900, 4000}}}});
    const Scene scene(
        modelOf(GENERATE(false, true) ? std::vector{house(), around} : std::vector<Soup>{around + house()}));
    CHECK(scene.content().contains({scene.fromWorld({-4.9, 0.1, -4.9}), scene.fromWorld({4.9, 3.1, 4.9})}));
    CHECK(scene.content().diagonal() < 25);
    for (const MoveMode mode : {MoveMode::Fly, MoveMode::Walk}) {
        const glm::dvec3 eye = startIn(scene, mode);
        CHECK(std::max(std::abs(eye.x), std::abs(eye.z)) < 4.8);
        CHECK(eye.y == near(1.85, 0.03));
    }
}

TEST_CASE("a hall and a village are content as a whole", "[navigation]") {
    const Soup crate = box({0, 0, 0}, {3, 3, 3});
    CHECK(Scene(modelOf({box({-50, 0, -40}, {50, 10, 40}), crate})).content().size().x == near(100, 0.01));
    CHECK(Scene(modelOf({floorOf(500), house(), moved(house(), glm::mat3(1), {150, 0, 0})})).content().size().x > 160);
}

TEST_CASE("a stray object is named", "[navigation]") {
    CHECK_THAT(allWarnings(modelOf({house(), box({2000, 0, 0}, {2000.1f, 0.1f, 0.1f})})),
               says("stray") && says("part1 (up to 1996 m"));
    CHECK(allWarnings(modelOf({house(), floorOf(200), ball(1000, 12)})) == "");
}

TEST_CASE("a walker starts on the ground, and neither in a solid nor on it", "[navigation]") {
    const glm::dvec3 eye = startIn(Scene(modelOf({floorOf(15), box({-4, 0, -4}, {4, 4, 4})})), MoveMode::Walk);
    CHECK(std::max(std::abs(eye.x), std::abs(eye.z)) > 4.2);
    CHECK(eye.y == near(1.65, 0.03));
}

TEST_CASE("a yard sunk into a solid block is the start, however dense the mesh", "[navigation]") {
    // The underside of the block is a wide floor with a roof, seen from within.
    Soup level = quad({-30, -12, -30}, {30, -12, -30}, {30, -12, 30}, {-30, -12, 30}) + floorOf(8);
    for (int turn = 0; turn < 4; ++turn) {
        const Soup side = quad({30, -12, -30}, {30, 5, -30}, {30, 5, 30}, {30, -12, 30}) +
                          quad({30, 5, -30}, {8, 5, -8}, {8, 5, 8}, {30, 5, 30}) +
                          quad({8, 5, -8}, {8, 0, -8}, {8, 0, 8}, {8, 5, 8});
        level = level + moved(side, glm::mat3_cast(glm::angleAxis(turn * kPi / 2, kUp)));
    }
    const Scene scene(modelOf({level + moved(ball(0.5f, GENERATE(4, 80)), glm::mat3(1), {20, 5.5f, 20})}));
    for (const MoveMode mode : {MoveMode::Fly, MoveMode::Walk})
        CHECK(startIn(scene, mode).y == near(1.65, 0.03));
}

TEST_CASE("a model that lies on its side suggests the other axis, unless one is given", "[io]") {
    const Soup bottle = box({-0.04f, 0, -0.04f}, {0.04f, 0.2f, 0.04f});
    for (const Soup& upright : {moved(house(), glm::mat3(1), {20, 7, 5}), bottle}) {
        CHECK(allWarnings(modelOf({upright})) == "");
        CHECK_THAT(allWarnings(modelOf({withZUp(upright)})), says("--up z"));
        CHECK(allWarnings(modelOf({withZUp(upright)}, {.up = UpAxis::Y})) == "");
    }
    CHECK(allWarnings(modelOf({box({0, 0, 0}, {8, 3, 0.3f})})) == "");
}

TEST_CASE("a point stops within the tolerance of a ground of 30 km, however that is cut", "[collision]") {
    Random random(3);
    const Scene scene = sceneOf(
        {GENERATE_REF(floorOf(15'000), moved(terrain(random, 30'000, 40, 0), glm::mat3(1), {-15'000, 0, -15'000}))});
    const CollisionWorld world = buildWorld(scene);
    for (int trial = 0; trial < 300; ++trial) {
        const glm::vec3 above = random.inBall(trial % 2 == 0 ? 40 : 14'000) * glm::vec3(1, 0, 1) + 2.0f * kUp;
        const std::optional<SweepHit> hit = Sweeper(world).sweep({above}, -4.0f * kUp);
        REQUIRE(hit);
        REQUIRE(2 - 4 * hit->fraction == near(0.01, 0.011));
    }
}

}  // namespace hullwalk::test
