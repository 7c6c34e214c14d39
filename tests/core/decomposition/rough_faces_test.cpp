#include "core/decomposition/cutting/rough_faces.h"

#include "tests/support/checks.h"
#include "tests/support/random.h"

namespace hullwalk::test {

TEST_CASE("the floor of a noisy cup is its largest rough face, and a cut along that leaves it behind", "[export]") {
    Random random(GENERATE(range(0, 5)));
    const glm::mat3 turn = random.rotation();
    std::vector<OrientedPoint> points;
    std::vector<glm::vec3> floor;
    for (int index = 0; index < 600; ++index) {
        const glm::vec3 out = glm::normalize(random.direction() * glm::vec3(1, 0, 1));
        const OrientedPoint exact = index % 3 == 0 ? OrientedPoint{std::sqrt(random.between(0, 1)) * out, kUp}
                                                   : OrientedPoint{out + random.between(0, 1) * kUp, -out};
        points.push_back(
            {turn * (exact.point + random.inBall(0.02f)), turn * glm::normalize(exact.normal + random.inBall(0.25f))});
        if (index % 3 == 0)
            floor.push_back(points.back().point);
    }
    const std::vector<RoughFace> faces = roughFacesOf(points, 0.1f);
    REQUIRE_FALSE(faces.empty());
    CHECK(glm::dot(faces[0].plane.normal, turn * kUp) > 0.999f);
    CHECK(faces[0].members.size() == floor.size());
    for (const glm::vec3& point : floor)
        REQUIRE(faces[0].plane.distance(point) == near(-0.06, 0.055));
}

}  // namespace hullwalk::test
