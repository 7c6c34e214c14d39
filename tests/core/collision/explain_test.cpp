#include "core/collision/pick.h"
#include "core/collision/replay.h"
#include "core/decomposition/engine_hull.h"
#include "core/geometry/bounding.h"
#include "tests/support/checks.h"
#include "tests/support/scenes.h"

namespace hullwalk::test {

TEST_CASE("the replay of a volume's growth ends at that volume", "[explain]") {
    Random random(GENERATE(range(0, 10)));
    std::vector<glm::vec3> points(20);
    std::ranges::generate(points, [&] { return random.inBall(1); });
    const Polytope polytope = convexHull(points);
    double before = -1e-6;
    for (std::size_t vertices = 3; vertices <= polytope.vertices.size(); ++vertices) {
        const GrowthStep step = growthAfter(polytope, vertices);
        const double volume = enclosedVolume(step.oldFaces + step.newFaces);
        REQUIRE(volume > std::exchange(before, volume));
    }
    CHECK(before == near(enclosedVolume(facesOf(polytope)), 1e-5));
    CHECK(std::ranges::any_of(testPlanes(polytope, {{3, 0, 0}, 0.1f}, {0.1f, 0, 0}), &PlaneTest::keepsOut));
    CHECK(std::ranges::none_of(testPlanes(polytope, {{3, 0, 0}, 0.1f}, polytope.centroid - glm::vec3(3, 0, 0)),
                               &PlaneTest::keepsOut));
}

TEST_CASE("a pick lands on the real surface, and snaps to a corner that can be seen", "[explain]") {
    const Scene scene = sceneOf({box({0, 0, 0}, {1, 1, 1}), box({0.5f, 0.5f, -3}, {0.6f, 0.6f, -2})});
    const auto pick = [&](glm::vec3 at, float snap) {
        return pickSurface(scene, {}, {at.x, at.y, 5}, {0, 0, -20}, snap).value_or(glm::vec3(-9));
    };
    CHECK(pick({0.97f, 0.98f, 0}, 0) == near({0.97, 0.98, 1}, 1e-5));
    CHECK(pick({0.97f, 0.98f, 0}, 0.02f) == glm::vec3(1, 1, 1));
    CHECK(pick({0.51f, 0.51f, 0}, 0.02f) == near({0.51, 0.51, 1}, 1e-5));
    CHECK(pick({3, 3, 0}, 0.02f) == glm::vec3(-9));
}

}  // namespace hullwalk::test
