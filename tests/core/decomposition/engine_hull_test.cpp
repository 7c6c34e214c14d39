#include "core/decomposition/engine_hull.h"

#include "core/decomposition/progressive_hull.h"
#include "core/decomposition/relaxed_hull.h"
#include "core/geometry/bounding.h"
#include "tests/core/decomposition/hull_checks.h"
#include "tests/support/checks.h"
#include "tests/support/scenes.h"

namespace hullwalk::test {

namespace {

std::vector<glm::vec3> onUnitBall(std::size_t points, Random& random) {
    std::vector<glm::vec3> all(points);
    std::ranges::generate(all, [&] { return random.direction(); });
    return all;
}

}  // namespace

TEST_CASE("an engine hull encloses any convex shape within its budget", "[export]") {
    Random random(GENERATE(range(0, 40)));
    std::vector<glm::vec3> points = onUnitBall(20 + random.below(300), random);
    const glm::vec3 sides(random.between(0.001f, 1), random.between(0.001f, 1), random.between(0.1f, 10));
    const glm::mat3 turn = random.chance(0.5f) ? glm::mat3(1) : random.rotation();
    const std::size_t shape = random.below(3);
    for (glm::vec3& point : points) {
        // An ellipsoid, a drum or a cone.
        if (shape > 0)
            point = glm::vec3(glm::normalize(glm::vec2(point)) * (shape == 2 && point.z > 0.8f ? 0.0f : 1.0f),
                              point.z > 0.8f);
        point = turn * (sides * point) + glm::vec3(3, 4, 5);
    }
    const std::size_t most = kLeastVertexBudget + random.below(60);
    const Polytope exact = convexHull(points);
    const Polytope collapsed = engineHull(exact, {0.002f, most});
    const Polytope hull = GENERATE(false, true) ? relaxedHull(thickened(exact, 0.002f), collapsed) : collapsed;
    CHECK(hull.vertices.size() <= most);
    CHECK(boundsOf(hull.vertices).diagonal() < 2 * boundsOf(points).diagonal());
    for (const glm::vec3& point : points)
        REQUIRE(holds(hull, point));
}

TEST_CASE("a ball of 32 vertices stands off less than any with three faces at each corner could", "[export]") {
    Random random(1);
    const std::vector<glm::vec3> points = onUnitBall(GENERATE(500, 3000), random);
    const Polytope hull = engineHull(convexHull(points), {0.01f, 32});
    CHECK(hull.vertices.size() <= 32);
    // That one has 18 faces, and no 18 directions come within 30 degrees of all others.
    for (const glm::vec3& vertex : placedVertices(hull))
        REQUIRE(glm::length(vertex) < 1 / std::cos(glm::radians(30.0f)));
    for (const glm::vec3& point : points)
        REQUIRE(holds(hull, point));
}

TEST_CASE("a cone of very many sides keeps its tip", "[export]") {
    std::vector<glm::vec3> points{kUp};
    for (int side = 0; side < 600; ++side)
        points.emplace_back(std::cos(glm::radians(0.6 * side)), 0, std::sin(glm::radians(0.6 * side)));
    const Polytope hull = engineHull(convexHull(points), {});
    CHECK(hull.vertices.size() <= 32);
    CHECK(boundsOf(placedVertices(hull)).size().y == near(1, 0.01));
    for (const glm::vec3& vertex : placedVertices(hull))
        REQUIRE(std::hypot(vertex.x, vertex.z) < 1.02f);
    for (const glm::vec3& point : points)
        REQUIRE(holds(hull, point));
}

TEST_CASE("a progressive hull stays down where its caller minds most", "[export]") {
    Random random(GENERATE(range(0, 4)));
    const Polytope exact = convexHull(onUnitBall(500, random));
    const glm::vec3 way = glm::normalize(std::ranges::max(placedVertices(engineHull(exact, {})), {},
                                                          [](glm::vec3 vertex) { return lengthSquared(vertex); }));
    const auto costOf = [&](std::span<const Triangle> faces, float) {
        return glm::dot(faces[0][0], way) > 1.02f ? 1.0f : 0.0f;
    };
    const Polytope hull = progressiveHull(exact, exact, 32, costOf).value_or(exact);
    CHECK(hull.vertices.size() <= 32);
    for (const glm::vec3& vertex : placedVertices(hull))
        REQUIRE(glm::dot(vertex, way) < 1.021f);
    for (const glm::vec3& vertex : placedVertices(exact))
        REQUIRE(holds(hull, vertex));
}

TEST_CASE("a convex part with too many vertices is simplified, and not cut", "[export]") {
    std::vector<glm::vec3> points;
    for (const Triangle& triangle : turnedOnLathe({{0, 0}, {0.2f, 0}, {0.2f, 3}, {0, 3}}))
        points.insert(points.end(), triangle.begin(), triangle.end());
    const std::size_t most = GENERATE(32, 64);
    const std::vector<Polytope> pieces = engineHulls(convexHull(points), {0.005f, most}, 0.01f);
    REQUIRE(pieces.size() == 1);
    CHECK(pieces[0].vertices.size() <= most);
    for (const glm::vec3& point : points)
        REQUIRE(holds(pieces[0], point));
    for (const glm::vec3& vertex : placedVertices(pieces[0]))
        REQUIRE(std::hypot(vertex.x, vertex.z) < 0.21f);
}

TEST_CASE("a round volume is cut until its pieces have few vertices and stay near it", "[export]") {
    Random random(1);
    std::vector<glm::vec3> points(300);
    std::ranges::generate(points, [&] { return 0.3f * random.direction(); });
    const std::vector<Polytope> pieces = engineHulls(convexHull(points), {0.01f}, 0.01f);
    for (const Polytope& piece : pieces) {
        CHECK(piece.vertices.size() <= 32);
        for (const glm::vec3& vertex : placedVertices(piece))
            REQUIRE(glm::length(vertex) < 0.3101f);
    }
    for (const glm::vec3& point : points)
        REQUIRE(std::ranges::any_of(pieces, [&](const Polytope& piece) { return holds(piece, point); }));
}

}  // namespace hullwalk::test
