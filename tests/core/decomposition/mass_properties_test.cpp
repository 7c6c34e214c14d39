#include "core/decomposition/mass_properties.h"

#include "tests/support/checks.h"
#include "tests/support/scenes.h"

namespace hullwalk::test {
namespace {

MassProperties of(const std::vector<Soup>& objects) {
    return massPropertiesOf(sceneOf(objects).objects());
}

Soup insideOut(Soup soup) {
    for (Triangle& triangle : soup)
        std::swap(triangle[0], triangle[1]);
    return soup;
}

}  // namespace

TEST_CASE("a box has the textbook's mass properties, however it is turned, wound or divided", "[export]") {
    Random random(GENERATE(0, 1));
    const glm::mat3 turn = random.rotation();
    const Soup whole = box({-1, -2, -3}, {1, 2, 3});
    Soup mixed = whole;
    std::swap(mixed[3][0], mixed[3][1]);
    const std::vector<Soup> objects =
        GENERATE_COPY(std::vector<Soup>{whole}, std::vector<Soup>{insideOut(whole)}, std::vector<Soup>{mixed},
                      std::vector<Soup>{box({-1, -2, -3}, {1, 2, 1}), box({-1, -2, -1}, {1, 2, 3})},
                      std::vector<Soup>{{whole.begin(), whole.begin() + 5}, {whole.begin() + 5, whole.end()}});
    std::vector<Soup> placed;
    placed.reserve(objects.size());
    for (const Soup& object : objects)
        placed.push_back(moved(object, turn, {5, 6, 7}));
    const MassProperties found = of(placed);
    CHECK(found.volume == near(48, 0.05));
    CHECK(found.centre == near({5, 6, 7}, 0.005));
    const glm::dmat3 own = glm::transpose(glm::dmat3(turn)) * found.inertia * glm::dmat3(turn);
    CHECK(own[0] == near({(16 + 36) / 12.0, 0, 0}, 0.01));
    CHECK(own[1] == near({0, (4 + 36) / 12.0, 0}, 0.01));
    CHECK(own[2] == near({0, 0, (4 + 16) / 12.0}, 0.01));
}

TEST_CASE("a cavity weighs nothing, a small hole changes little, and a sheet has no volume", "[export]") {
    CHECK(of({box({0, 0, 0}, {2, 2, 2}) + insideOut(box({0.5f, 0.5f, 0.5f}, {1.5f, 1.5f, 1.5f}))}).volume ==
          near(7, 0.01));
    Soup holed = ball(1, 24);
    const double whole = of({holed}).volume;
    holed.erase(holed.begin() + 500, holed.begin() + 504);
    CHECK(of({holed}).volume == near(whole, 0.01 * whole));
    const MassProperties sheet = of({quad({0, 1, 0}, {0, 1, 2}, {4, 1, 2}, {4, 1, 0})});
    CHECK(sheet.volume == 0);
    CHECK(sheet.centre == near({2, 1, 1}, 1e-6));
    CHECK(sheet.inertia[1][1] == near(20.0 / 12, 1e-6));
}

TEST_CASE("a post with no bottom, or with cracks, weighs as much as a closed one", "[export]") {
    Random random(GENERATE(0, 1));
    const glm::mat3 turn = GENERATE(false, true) ? random.rotation() : glm::mat3(1);
    const Soup open = boxWithNoBottom({1, 3, 1});
    Soup cracked = box({0, 0, 0}, {1, 3, 1});
    for (Triangle& triangle : cracked)
        for (glm::vec3& corner : triangle)
            corner += random.inBall(1e-4f);
    for (const Soup& post : {open, cracked}) {
        const MassProperties alone = of({moved(post, turn)});
        CHECK(alone.volume == near(3, 0.01));
        CHECK(alone.centre == near(turn * glm::vec3(0.5f, 1.5f, 0.5f), 0.005));
        CHECK(of({moved(post + box({2, 0, 0}, {3, 1, 1}), turn)}).volume == near(4, 0.02));
    }
}

TEST_CASE("a sheet beside a solid weighs nothing, and its share of the surface is given", "[export]") {
    const Soup cube = box({0, 2, 0}, {1, 3, 1});
    const MassProperties both = of({cube + quad({0, 1, 0}, {0, 1, 3}, {6, 1, 3}, {6, 1, 0})});
    CHECK(both.volume == near(1, 0.01));
    CHECK(both.openShare == near(0.75, 1e-6));
    CHECK(of({cube}).openShare == 0);
}

}  // namespace hullwalk::test
