#include "core/scene/camera.h"
#include "tests/support/checks.h"
#include "tests/support/random.h"

namespace hullwalk::test {

TEST_CASE("a framed box fills the picture and stays in it", "[scene]") {
    Random random(GENERATE(range(0, 30)));
    const Box box{-random.in({{}, glm::vec3(9)}), random.in({{}, glm::vec3(9)})};
    const float aspect = random.between(0.5f, 2.5f);
    const Camera camera = overview(box, aspect);
    float widest = 0;
    for (const glm::vec3& corner : box.corners()) {
        const glm::vec3 seen = (corner - camera.eye) * glm::mat3(camera.right(), camera.up(), camera.forward());
        const glm::vec2 point = glm::vec2(seen) / (seen.z * camera.spread(aspect));
        CHECK(camera.rayThrough(point, aspect) == near(glm::normalize(corner - camera.eye), 1e-4));
        widest = std::max({widest, std::abs(point.x), std::abs(point.y)});
    }
    CHECK(widest == near(0.9, 0.01));
}

TEST_CASE("the near plane's corners lie inside the ball", "[scene]") {
    const Camera camera{.fieldOfView = glm::radians(GENERATE(30.0f, 110.0f))};
    const float aspect = GENERATE(0.3f, 3.5f);
    const float toCorner =
        camera.nearWithin(0.25f, aspect) / glm::dot(camera.rayThrough({1, 1}, aspect), camera.forward());
    CHECK(toCorner < 0.25f);
    CHECK(toCorner > 0.2f);
}

}  // namespace hullwalk::test
