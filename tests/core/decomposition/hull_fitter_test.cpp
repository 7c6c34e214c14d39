#include "core/decomposition/hull_fitter.h"

#include "tests/core/decomposition/hull_checks.h"
#include "tests/support/checks.h"
#include "tests/support/scenes.h"

namespace hullwalk::test {

TEST_CASE("a tightened hull encloses its part within its budget, and nears the exact hull's gap", "[export]") {
    Random random(GENERATE(range(0, 8)));
    // A vase with a waist, so that the exact hull has its widest gap all the way round.
    std::vector<glm::vec2> outline{{0, 0}};
    const float waist = random.between(0.1f, 0.2f);
    for (int step = 0; step <= 20; ++step)
        outline.emplace_back(0.5f + waist * std::sin(0.47f * static_cast<float>(step)),
                             0.1f * static_cast<float>(step));
    outline.emplace_back(0, 2);
    const Soup vase = moved(turnedOnLathe(outline), random.rotation());
    std::vector<glm::vec3> points;
    for (const Triangle& triangle : vase)
        points.insert(points.end(), triangle.begin(), triangle.end());
    const MeshDistance mesh({sceneOf({vase}).objects(), Rooms::Solid});
    const Polytope exact = convexHull(points);
    const std::size_t most = 24 + random.below(17);
    const HullFitter fitter(mesh, {0.005f, most}, 0.01f);

    const float least = mesh.widestGap(exact, {1e-4f, 0}).distance;
    const FittedHull plain = fitter.around(exact);
    const FittedHull tight = fitter.tightened(exact, plain, least);
    CHECK(tight.hull.vertices.size() <= most);
    for (const glm::vec3& point : points)
        REQUIRE(holds(tight.hull, point));
    CHECK(mesh.nearest(tight.gap.point).distance == near(tight.gap.distance, 1e-4));
    CHECK(tight.gap.distance - least < 0.7f * (plain.gap.distance - least));
}

}  // namespace hullwalk::test
