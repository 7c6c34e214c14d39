#include "core/import/process/mesh_checks.h"

#include "tests/support/checks.h"
#include "tests/support/scenes.h"

namespace hullwalk::test {

TEST_CASE("the bounds of any number of points are exact, and none if one coordinate is not finite", "[io]") {
    const int size = GENERATE(range(1, 26));
    Random random(size);
    std::vector<glm::vec3> points(size);
    std::ranges::generate(points, [&] { return random.inBall(100); });
    CHECK(finiteBoundsOf(points).value().low == boundsOf(points).low);
    CHECK(finiteBoundsOf(points).value().high == boundsOf(points).high);
    CHECK(areFinite(points));
    for (int place = 0; place < 3 * size; ++place) {
        for (const float fault : {kInfinity, -kInfinity, std::numeric_limits<float>::quiet_NaN()}) {
            std::vector<glm::vec3> faulty = points;
            faulty[place / 3][place % 3] = fault;
            CHECK_FALSE(finiteBoundsOf(faulty));
            CHECK_FALSE(areFinite(faulty));
        }
    }
}

TEST_CASE("one index past the vertices is found, wherever it is", "[io]") {
    const int size = GENERATE(range(1, 26));
    const std::vector<glm::uvec3> triangles(size, {0, 6, 3});
    CHECK(areIndicesBelow(triangles, 7));
    for (int place = 0; place < 3 * size; ++place) {
        for (const std::uint32_t fault : {7U, kNone}) {
            std::vector<glm::uvec3> faulty = triangles;
            faulty[place / 3][place % 3] = fault;
            CHECK_FALSE(areIndicesBelow(faulty, 7));
        }
    }
}

}  // namespace hullwalk::test
