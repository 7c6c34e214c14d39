#include "core/import/process/mesh_checks.h"

#include "tests/support/checks.h"
#include "tests/support/scenes.h"

namespace hullwalk::test {

TEST_CASE("the bounds of any number of points are exact, and none if one coordinate is not finite", "[io]") {
    const int size = GENERATE(range(1, 14));
    Random random(size);
    std::vector<glm::vec3> points(size);
    std::ranges::generate(points, [&] { return random.inBall(100); });
    CHECK(finiteBoundsOf(points).value().low == boundsOf(points).low);
    CHECK(finiteBoundsOf(points).value().high == boundsOf(points).high);
    for (int place = 0; place < 3 * size; ++place) {
        for (const float fault : {kInfinity, -kInfinity, std::numeric_limits<float>::quiet_NaN()}) {
            std::vector<glm::vec3> faulty = points;
            faulty[place / 3][place % 3] = fault;
            CHECK_FALSE(finiteBoundsOf(faulty));
        }
    }
}

}  // namespace hullwalk::test
