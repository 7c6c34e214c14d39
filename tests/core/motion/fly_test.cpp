#include "core/motion/fly.h"
#include "core/import/load_model.h"
#include "core/navigation/start.h"
#include "tests/support/checks.h"
#include "tests/support/reference.h"
#include "tests/support/scenes.h"
#include "tests/support/stage.h"

namespace hullwalk::test {

namespace {

constexpr double kRest = 0.2526;  // the radius and the skin

}  // namespace

TEST_CASE("a ball slides along a tiled wall at full speed", "[motion]") {
    std::vector<Soup> tiles;
    for (int tile = -4; tile < 24; ++tile)
        for (const float y : {-1.0f, 0.0f})
            tiles.push_back(box({1, y, 0.5 * tile}, {1.2, y + 1, 0.5 * tile + 0.5}));
    CHECK(Stage(tiles, {}).go({{2, 0, 2}}, 4).back() == near({1 - kRest, 0, 8}, 0.002));
}

TEST_CASE("a thin wall stops any speed, and a slow push does not tremble", "[motion]") {
    const float speed = GENERATE(0.003f, 0.1f, 30.0f, 5000.0f);
    const std::vector<glm::vec3> path = Stage({sheet(0.255f)}, {}).go({{speed, 0, 0}}, 3);
    for (std::size_t step = 90; step < path.size(); ++step)
        REQUIRE(path[step].x == near(0.255 - kRest, 2e-4));
}

TEST_CASE("a ball settles in a sharp corner and backs out", "[motion]") {
    const float side = GENERATE(0.3f, 1.06f, 4.0f);
    const auto wall = [](float z) { return quad({6, -3, 0}, {6, 3, 0}, {0, 3, z}, {0, -3, z}); };
    Stage flight({wall(side), wall(-side), ground(-0.5f)}, {0.3f, 0, 0.02f});
    const std::vector<glm::vec3> path = flight.go({{3, -1, 0}}, 4);
    CHECK(path.back() == near({6 - kRest * std::hypot(6, side) / side, kRest - 0.5, 0}, 0.005));
    CHECK(boundsOf(std::span(path).last(60)).diagonal() < 1e-3f);
    CHECK(flight.go({{-3, 0, 0}}, 1).back().x == near(path.back().x - 3, 0.001));
}

TEST_CASE("a ball passes a narrow door but not a slit", "[motion]") {
    CHECK(Stage({wallWithDoor(2, 0.52f, 2)}, {0, 1, 0.1f}).go({{2, 0, 0}}, 3).back().x > 5.8f);
    CHECK(Stage({wallWithDoor(2, 0.49f, 2)}, {0, 1, 0.1f}).go({{2, 0, 0}}, 3).back().x < 2);
}

TEST_CASE("a ball that starts in a wall gets out, and no deeper", "[motion]") {
    const Soup wall = box({1, -5, -5}, {1.25f, 5, 5});
    CHECK(Stage({wall}, {0.9f, 0, 0}).go({{2, 0, 1}}, 1).back() == near({0.9, 0, 1}, 0.02));
    CHECK(Stage({wall}, {1.1f, 0, 0}).go({{-2, 0, 0}}, 1).back() == near({-0.9, 0, 0}, 0.001));
}

TEST_CASE("a ball wedged between two walls still moves along them", "[motion]") {
    CHECK(Stage({sheet(-0.2f), sheet(0.2f)}, {}).go({{0.5f, 0, 1}}, 1).back() == near({0, 0, 1}, 0.002));
}

TEST_CASE("a point probe stops a radius ahead, does not slide, and sees a wall that it turns to", "[motion]") {
    const MoveSettings point{.fly = {.probe = ProbeKind::Point}};
    const double back = kRest / std::sqrt(2);
    CHECK(Stage({sheet(1)}, {}, point).go({{2, 0, 2}}, 2).back() == near({1 - back, 0, 1 - back}, 0.001));
    Stage beside({sheet(0.05f)}, {}, point);
    CHECK(beside.go({{0, 0, 2}}, 1).back() == near({0, 0, 2}, 0.001));
    CHECK(beside.go({{2, 0, 0}}, 1).back() == near({0, 0, 2}, 0.001));
}

TEST_CASE("a slide never enters a triangle, and keeps moving", "[motion]") {
    Random random(GENERATE(range(0, 25)));
    std::vector<Soup> objects = clutter(random);
    objects.push_back(box(glm::vec3(-5), glm::vec3(5)));
    const Scene scene = sceneOf(objects);
    const Reference surface(scene);
    const CollisionWorld world = buildWorld(scene, {.tolerance = 0.02f});
    Sweeper sweeper(world);
    glm::vec3 eye = random.inBall(4);
    while (surface.clearance({eye}, 0.4f) < 0.4f)
        eye = random.inBall(4);
    glm::vec3 velocity(0);
    float travelled = 0;
    for (int step = 0; step < 600; ++step) {
        velocity = step % 20 == 0 ? random.inBall(step % 100 == 0 ? 300 : 10) : velocity;
        const glm::vec3 motion = fly(sweeper, {}, eye, {velocity}).eye - eye;
        REQUIRE(surface.pathClearance({eye}, motion, 0.3f) > 0.25);
        REQUIRE(glm::length(motion) < glm::length(velocity) * kStepSeconds + 0.005f);
        travelled += glm::length(motion);
        eye += motion;
    }
    CHECK(travelled > 3);
}

TEST_CASE("a flight through the real house touches it often, and never enters it", "[motion]") {
    const Scene house(loadModel(testModel("IFC/AC14-FZK-Haus.ifc")));
    const Reference surface(house);
    const CollisionWorld world = buildWorld(house);
    Sweeper sweeper(world);
    glm::vec3 eye = findStart(house, sweeper, 0.25f).eye;
    const Box groundFloor{house.fromWorld({0, 1.6, -10}), house.fromWorld({12, 1.7, 0})};
    CHECK(groundFloor.contains({eye, eye}));

    Random random(5);
    glm::vec3 velocity(0);
    Box visited;
    int touching = 0;
    for (int step = 0; step < 4000; ++step) {
        velocity = step % 80 == 0 ? 4.0f * random.direction() * glm::vec3(1, 0.4f, 1) : velocity;
        const MoveResult result = fly(sweeper, {}, eye, {velocity});
        REQUIRE(surface.pathClearance({eye}, result.eye - eye, 0.3f) > 0.25);
        for (const MoveContact& contact : result.contacts.all())
            REQUIRE(surface.clearance({contact.probe}, 0.3f) < 0.275);
        touching += result.contacts.all().empty() ? 0 : 1;
        eye = result.eye;
        visited.grow(eye);
    }
    CHECK(touching > 500);
    CHECK(visited.diagonal() > 8);
}

}  // namespace hullwalk::test
