#include "core/geometry/proximity.h"

#include "core/geometry/contact_manifold.h"
#include "core/geometry/polygon.h"
#include "core/geometry/sat.h"
#include "core/geometry/time_of_impact.h"
#include "tests/support/checks.h"
#include "tests/support/minkowski.h"

namespace hullwalk::test {

TEST_CASE("distances and depths agree with the Minkowski difference, for every kind of shape", "[proximity]") {
    Random random(GENERATE(range(0, 10)));
    for (int trial = 0; trial < 300; ++trial) {
        const ConvexShape a = randomShape(random, 1);
        const ConvexShape b = randomShape(random, random.chance(0.2f) ? 8 : 1);
        // Unturned shapes on a coarse grid give the parallel faces and exact touches that rounding likes least.
        const bool aligned = random.chance(0.3f);
        const Pose ofA{{3, 1, 2}, aligned ? glm::mat3(1) : random.rotation()};
        const glm::vec3 offset = random.inBall(0.9f);
        const Pose ofB{ofA.position + (aligned ? glm::round(2.0f * offset) / 4.0f : offset),
                       aligned ? glm::mat3(1) : random.rotation()};
        const Proximity found = proximity({a, ofA}, {b, ofB});
        const float due = gapByDifference({a, ofA}, {b, ofB});
        CAPTURE(trial, a.kind, b.kind, aligned, due);
        if (a.kind == ShapeKind::Box && b.kind == ShapeKind::Box && due > 0)
            REQUIRE((found.gap > 0 && found.gap < due + 1e-4f));
        else
            REQUIRE(found.gap == near(due, 1e-4));
        REQUIRE(gapOfShadows({a, ofA}, {b, ofB}, found.normal) == near(found.gap, 2e-4));
        REQUIRE(proximity({a, ofA}, {sphereShape(0), {found.point}}).gap < 1e-4f);

        if (a.rounding + b.rounding == 0 && due < 0)
            REQUIRE(separatingAxis({a, ofA}, {b, ofB}, supportLoops()).gap == near(due, 1e-4));
        REQUIRE(separatingAxis(PlacedShape{a, ofA}.box(), PlacedShape{b, ofB}.box()).gap < due + 1e-4f);
    }
}

TEST_CASE("two round hulls with one centre get their depth from the separating axes", "[proximity]") {
    Random random(1);
    std::vector<glm::vec3> points(150);
    std::ranges::generate(points, [&] { return random.direction(); });
    const ConvexShape ball = hullShape(points);
    const Pose turned{{}, random.rotation()};
    CHECK(proximity({ball, {}}, {ball, turned}).gap == near(gapByDifference({ball, {}}, {ball, turned}), 1e-4));
}

TEST_CASE("polygons are parted by their shortest move, and touching counts", "[proximity]") {
    Random random(GENERATE(range(0, 100)));
    const auto polygon = [&] {
        Polygon points(1 + random.below(8));
        const glm::vec2 middle = random.inBall(0.8f);
        std::ranges::generate(points, [&] { return middle + glm::vec2(random.inBall(1)); });
        return outlineOf(points);
    };
    const auto prism = [](const Polygon& outline) {
        std::vector<glm::vec3> points;
        for (const glm::vec2& corner : outline)
            points.insert(points.end(), {glm::vec3(corner, -5), glm::vec3(corner, 5)});
        return hullShape(points);
    };
    const Polygon first = polygon();
    Polygon second = polygon();
    const AxisShadows best = widestGap(shadowsOnAxes(first, second));
    const float due = gapByDifference({prism(first), {}}, {prism(second), {}});
    CHECK((best.gap() > 0) == (due > 0));
    CHECK(std::min(best.gap(), 0.0f) == near(std::min(due, 0.0f), 1e-4));
    for (glm::vec2& corner : second)
        corner -= std::min(best.gap(), 0.0f) * best.axis;
    CHECK(widestGap(shadowsOnAxes(first, second)).gap() == near(std::max(best.gap(), 0.0f), 1e-5));
}

TEST_CASE("a patch spans where two faces overlap", "[proximity]") {
    const ConvexShape slab = boxShape({1, 0.5f, 1});
    const Pose above{{1.5f, 0.99f, 0.5f}};
    const ContactManifold manifold =
        contactManifold({slab, {}}, {slab, above}, proximity({slab, {}}, {slab, above}), 0);
    REQUIRE(manifold.size == 4);
    Box spanned;
    for (const ManifoldPoint& point : manifold.points) {
        spanned.grow(point.point);
        CHECK(point.gap == near(-0.01, 1e-5));
    }
    CHECK(spanned.low == near({0.5, 0.5, -0.5}, 1e-4));
    CHECK(spanned.high == near({1, 0.5, 1}, 1e-4));
}

TEST_CASE("the time of impact is the first moment at which turning shapes touch", "[proximity]") {
    Random random(GENERATE(range(0, 150)));
    const ConvexShape a = randomShape(random, 1);
    const ConvexShape b = randomShape(random, 1);
    const glm::vec3 start = 3.0f * random.direction();
    const Travel ofA{{{}, random.rotation()}, random.inBall(0.3f), random.inBall(0.4f)};
    const Travel ofB{{start, random.rotation()}, -2.0f * start + random.inBall(1), random.inBall(0.4f)};
    const std::optional<Impact> impact = timeOfImpact({a, ofA}, {b, ofB}, 0, 1e-3f);
    if (impact)
        CHECK(proximity({a, ofA.at(impact->share)}, {b, ofB.at(impact->share)}).gap == near(0, 1.1e-3));
    for (int moment = 0; moment < 100; ++moment) {
        const float share = (impact ? impact->share : 1) * static_cast<float>(moment) / 100;
        REQUIRE(proximity({a, ofA.at(share)}, {b, ofB.at(share)}).gap > -2e-3f);
    }
}

}  // namespace hullwalk::test
