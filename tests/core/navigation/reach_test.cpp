#include "core/import/load_model.h"
#include "core/navigation/footpath.h"
#include "core/navigation/storeys.h"
#include "core/scene/passable.h"
#include "tests/support/checks.h"
#include "tests/support/scenes.h"

namespace hullwalk::test {

namespace {

struct Place {
    explicit Place(Scene made) : scene(std::move(made)), world(buildWorld(scene)), doors(passableObjects(scene, {})) {
        sweeper.setFilter({doors});
    }

    Reach reach(const WalkSettings& body, glm::vec3 feet) { return NavMesh(sweeper, body, feet, {}, progress).reach(); }

    /// Checks that a walker at another pace can follow it.
    Footpath walked(const WalkSettings& body, glm::vec3 from, glm::vec3 to) {
        Footpath path = findFootpath(sweeper, body, groundBelow(sweeper, body, from + kUp, "a"),
                                     groundBelow(sweeper, body, to + kUp, "b"), progress);
        WalkState state = walkerAt(path.eyes[0], body);
        for (const glm::vec3& eye : path.eyes) {
            const int steps = 2 + static_cast<int>(glm::distance(eye, eyeOf(state, body)) / 0.017f);
            for (int left = steps; left > 0; --left)
                (void)walk(sweeper, body, state, {(eye - state.feet) / (kStepSeconds * static_cast<float>(left))});
        }
        CAPTURE(body.height, path.eyes.size());
        CHECK(state.feet == near(to, 0.15));
        return path;
    }

    Scene scene;
    CollisionWorld world;
    ObjectSet doors;
    Sweeper sweeper{world};
    Progress progress;
};

}  // namespace

TEST_CASE("a door admits by its width and its sill, at any heading", "[reach]") {
    const auto [door, sill, body, passes] = GENERATE(
        std::tuple(0.6f, 0.0f, 0, true), std::tuple(0.48f, 0.0f, 0, false), std::tuple(0.9f, 0.0f, 2, true),
        std::tuple(0.78f, 0.0f, 2, false), std::tuple(1.2f, 0.15f, 0, true), std::tuple(1.2f, 0.15f, 2, false));
    const float angle = GENERATE(0.0f, 0.6f);
    const glm::mat3 turn(std::cos(angle), 0, std::sin(angle), 0, 1, 0, -std::sin(angle), 0, std::cos(angle));
    Place rooms(sceneOf({moved(box({-4, 0, -3}, {4.2f, 3, 3}), turn), moved(wallWithDoor(0, door, 2.1f), turn),
                         moved(box({0, -0.1f, -1}, {0.2f, sill, 1}), turn)}));
    const WalkSettings& walker = kBodies[static_cast<std::size_t>(body)];
    const glm::vec3 from = turn * glm::vec3(-2, 0, 2);
    const glm::vec3 to = turn * glm::vec3(2, 0, 2);
    const double room = (4 - 2 * walker.radius) * (6 - 2 * walker.radius);
    CAPTURE(door, sill, body, angle);
    CHECK(rooms.reach(walker, from).area == near((passes ? 2 : 1) * room, 0.06 * room));
    if (passes)
        CHECK(rooms.walked(walker, from, to).narrowest.width == near(door, 0.005));
    else
        CHECK_THROWS_WITH(rooms.walked(walker, from, to), says("there is no way"));
}

TEST_CASE("stairs with a crack at their top lead to a second storey, but not for a wheelchair", "[reach]") {
    std::vector<Soup> objects{box({-3, -0.2f, -3}, {9, 0, 3}), box({4.6f, 2.5f, -3}, {9, 2.7f, 3})};
    for (int stair = 0; stair < 15; ++stair)
        objects.push_back(moved(box({0, 0.13f, 0}, {0.3f, 0.18f, 1}), glm::mat3(1),
                                static_cast<float>(stair) * glm::vec3(0.3f, 0.18f, 0)));
    Place house(sceneOf(objects));
    const std::vector<Storey> storeys = storeysOf(house.reach({}, {-2, 0, 0}), house.scene, house.sweeper);
    REQUIRE(storeys.size() == 2);
    CHECK(storeys[1].level == near(2.7, 0.01));
    CHECK(storeys[1].area == near(4.4 * 6 + 1.5, 1.5));
    CHECK(house.walked({}, {7, 0, -2}, {7, 2.7f, -2}).length > 12);
    CHECK(house.reach(kBodies[2], {-2, 0, 0}).unreachedArea == near(4.4 * 6, 1.5));
}

TEST_CASE("a way is found over ground that is far too large to map whole", "[reach]") {
    Place field(sceneOf(
        {quad({-3000, 0, -3000}, {-3000, 0, 3000}, {3000, 0, 3000}, {3000, 0, -3000}), box({4, 0, -4}, {4.2f, 2, 6})}));
    CHECK(field.walked({}, {0, 0, 0}, {8, 0, 0}).length == near(12, 0.6));
}

TEST_CASE("in the real house, a route leads from the garden to each room that the walker can enter", "[reach]") {
    Place house{Scene(loadModel(testModel("IFC/AC14-FZK-Haus.ifc")))};
    const glm::vec3 garden(-1.5f, 0, -5);
    for (const glm::vec3 room :
         {glm::vec3(2, 0, -5), {2, 0, -2}, {9, 0, -2}, {2, 0, -8}, {5.5f, 0, -7.5f}, {9.5f, 0, -6}}) {
        CAPTURE(room);
        CHECK(house.walked({}, garden, room).narrowest.width < 1.02);
    }
    CHECK_THROWS_WITH(house.walked({}, garden, {4, 2.7f, -5}), says("there is no way"));
    for (const WalkSettings& lower : {kBodies[1], WalkSettings{.autoCrouch = true}}) {
        CHECK(house.walked(lower, garden, {4, 2.7f, -5}).length > 14);
        CHECK(house.walked(lower, {4, 2.7f, -5}, garden).length > 14);
    }
}

}  // namespace hullwalk::test
