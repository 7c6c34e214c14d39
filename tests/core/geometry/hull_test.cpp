#include "core/geometry/bounding.h"
#include "tests/support/checks.h"
#include "tests/support/random.h"
#include "tests/support/reference.h"

namespace hullwalk::test {

namespace {

/// Clouds that are round, flat, thin or on a lattice, where many points share planes and lines.
std::vector<glm::vec3> awkwardCloud(Random& random) {
    const glm::vec3 size =
        random.chance(0.4f) ? glm::vec3(2) : glm::pow(glm::vec3(10), random.in({{-8, -4, -1}, {0, 1, 1}}));
    const bool lattice = random.chance(0.4f);
    const glm::mat3 rotation = random.chance(0.5f) ? glm::mat3(1) : random.rotation();
    std::vector<glm::vec3> points(1 + random.below(120));
    for (glm::vec3& point : points)
        point = rotation * (size * (lattice ? glm::round(random.inBall(3)) / 3.0f : random.direction())) +
                glm::vec3(3, -2, 5);
    return points;
}

float heightAbove(const Polytope& polytope, glm::vec3 point) {
    float height = -kInfinity;
    for (const Plane& plane : polytope.planes)
        height = std::max(height, plane.distance(point - polytope.centroid));
    return height - polytope.rounding;
}

}  // namespace

TEST_CASE("every kind of bound holds all its points, and its planes touch its vertices", "[geometry]") {
    Random random(GENERATE(range(0, 300)));
    const std::vector<glm::vec3> points = awkwardCloud(random);
    const std::size_t budget = kLeastPlaneBudget + random.below(30);
    const Polytope single = farthestFirstBound(points, budget);
    CHECK(single.planes.size() <= budget);
    for (const Polytope& polytope :
         {convexHull(points), single, orientedBound(points), axisAlignedBound(points), sphereBound(points)}) {
        REQUIRE(polytope.planes.size() >= 4);
        REQUIRE_FALSE(polytope.edges.empty());
        for (const glm::vec3& point : points)
            REQUIRE(heightAbove(polytope, point) < 1e-4f);
        for (const Plane& plane : polytope.planes) {
            REQUIRE(glm::length(plane.normal) == near(1, 1e-5));
            REQUIRE(supportingPlane(plane.normal, polytope.vertices).d == near(plane.d, 1e-4));
        }
    }
}

TEST_CASE("a hull's planes grow no spike when rounding moves them", "[geometry]") {
    Random random(GENERATE(range(0, 300)));
    const std::vector<glm::vec3> points = awkwardCloud(random);
    const Polytope hull = convexHull(points);
    // Along any direction, 1 mm beyond the farthest point is clearly outside some plane.
    for (int trial = 0; trial < 200; ++trial) {
        const glm::vec3 from = points[random.below(points.size())];
        const glm::vec3 direction =
            trial % 2 == 0 ? random.direction() : unitOr(points[random.below(points.size())] - from, kUp);
        const glm::vec3 tip = *std::max_element(
            points.begin(), points.end(), [&](glm::vec3 a, glm::vec3 b) { return glm::dot(a - b, direction) < 0; });
        REQUIRE(heightAbove(hull, tip + 1e-3f * direction) > 3 * hull.resolution);
    }
}

TEST_CASE("coplanar faces merge, and a flat part gets a front, a back and rims", "[geometry]") {
    const glm::mat3 rotation = Random(GENERATE(range(0, 20))).rotation();
    std::vector<glm::vec3> cube;
    std::vector<glm::vec3> square;
    for (int i = 0; i < 27; ++i) {
        cube.push_back(rotation * glm::vec3(i % 3, i / 3 % 3, i / 9));
        square.push_back(rotation * glm::vec3(i % 3, i / 3 % 3, 0));
    }
    CHECK(convexHull(cube).planes.size() == 6);
    CHECK(convexHull(cube).edges.size() == 12);
    CHECK(convexHull(square).faceCount == 2);
    CHECK(convexHull(square).planes.size() == 6);
    CHECK(glm::length(orientedBound(cube).vertices[0]) == near(std::sqrt(3), 1e-3));
    CHECK(sphereBound(cube).rounding == near(std::sqrt(3), 0.02));
}

TEST_CASE("a hull grows from the farthest points first", "[geometry]") {
    Random random(GENERATE(range(0, 20)));
    std::vector<glm::vec3> points(200);
    for (glm::vec3& point : points)
        point = random.inBall(1);
    FarthestFirst grown;
    grown.grow(points);
    const std::span<const glm::vec3> added = grown.hull()->points();
    for (const glm::vec3& point : points)
        REQUIRE(glm::distance(point, grown.centroid()) <= glm::length(added[0]));
    // The second is the one farthest from the first, which gives the first face a firm base.
    CHECK(std::is_sorted(added.begin() + 2, added.end(),
                         [](glm::vec3 a, glm::vec3 b) { return lengthSquared(a) > lengthSquared(b); }));
    CHECK(added.size() > 20);
}

TEST_CASE("a triangle's frame gives the reference's distances, however thin it is", "[geometry]") {
    Random random(GENERATE(range(0, 300)));
    const glm::vec3 a = random.inBall(3);
    const glm::vec3 b = random.chance(0.1f) ? a : random.inBall(3);
    const glm::vec3 onLine = glm::mix(a, b, random.between(-1, 2));
    const Triangle triangle{a, b, onLine + random.inBall(std::pow(10.0f, random.between(-9, 1)))};
    const Reference reference({triangle});
    for (int trial = 0; trial < 30; ++trial) {
        const glm::vec3 along = glm::mix(a, b, random.between(-2, 3));
        const glm::vec3 point = along + random.inBall(trial % 2 == 0 ? 2 : 0.01f);
        REQUIRE(std::sqrt(TriangleFrame(triangle).distanceSquared(point)) ==
                near(reference.clearance({point}, 100), 2e-5));
    }
}

}  // namespace hullwalk::test
