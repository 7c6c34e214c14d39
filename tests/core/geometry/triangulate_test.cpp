#include "core/geometry/triangulate.h"
#include <numeric>
#include "core/geometry/distance.h"
#include "tests/support/checks.h"
#include "tests/support/random.h"

namespace hullwalk::test {

namespace {

/// Triangles that stray outside the face, or overlap, add up to more than its area.
float filledArea(std::span<const glm::vec3> corners) {
    std::vector<std::uint32_t> face(corners.size());
    std::iota(face.begin(), face.end(), 0);
    std::vector<glm::uvec3> triangles;
    triangulate(face, corners, triangles);
    REQUIRE(triangles.size() == corners.size() - 2);
    float area = 0;
    for (const glm::uvec3& t : triangles)
        area += areaOf({corners[t.x], corners[t.y], corners[t.z]});
    return area;
}

}  // namespace

TEST_CASE("a concave face is filled exactly, from any corner and in either winding", "[geometry]") {
    using Outline = std::vector<glm::vec2>;
    const auto [outline, area] = GENERATE(table<Outline, float>(
        {{Outline{{0, 0}, {4, 0}, {4, 4}, {3, 4}, {3, 3}, {2, 3}, {2, 2}, {1, 2}, {1, 1}, {0, 1}}, 10.0f},
         {Outline{{0, 0}, {1, 0}, {2, 0}, {3, 0}, {3, 2}, {2, 2}, {2, 1}, {1, 1}, {1, 2}, {0, 2}, {0, 2}}, 5.0f},
         {Outline{{0, 0}, {4, 0}, {4, 4}, {0, 4}, {0, 0}, {1, 1}, {1, 3}, {3, 3}, {3, 1}, {1, 1}}, 12.0f},
         {Outline{{0, 0}, {2, 1}, {4, 0}, {2, 3}}, 4.0f}}));
    const int seed = GENERATE(range(0, 6));
    const glm::mat3 rotation = seed == 0 ? glm::mat3(1) : Random(seed).rotation();
    std::vector<glm::vec3> corners;
    for (const glm::vec2& point : outline)
        corners.push_back(rotation * glm::vec3(point, 0));
    for (std::size_t turn = 0; turn < 2 * corners.size(); ++turn) {
        CAPTURE(seed, turn);
        CHECK(filledArea(corners) == near(area, 1e-4));
        std::rotate(corners.begin(), corners.begin() + 1, corners.end());
        if (turn == corners.size())
            std::reverse(corners.begin(), corners.end());
    }
}

}  // namespace hullwalk::test
