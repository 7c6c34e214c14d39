#include "core/decomposition/convex_decomposition.h"

#include "core/decomposition/engine_hull.h"
#include "core/geometry/bounding.h"
#include "core/geometry/convex_shape.h"
#include "tests/core/decomposition/hull_checks.h"
#include "tests/support/checks.h"
#include "tests/support/reference.h"
#include "tests/support/scenes.h"

namespace hullwalk::test {

namespace {

std::vector<FittedHull> few(const Soup& soup, std::size_t most, float tolerance = 0.02f) {
    Progress progress;
    progress.begin("", kDecompositionWork);
    std::vector<FittedHull> hulls =
        convexDecomposition(sceneOf({soup}).objects(), {most, tolerance, {tolerance / 2}}, progress);
    CHECK(progress.fraction() == 1);
    return hulls;
}

bool anyHolds(std::span<const FittedHull> hulls, glm::vec3 point) {
    return std::ranges::any_of(hulls, [&](const FittedHull& fitted) { return holds(fitted.hull, point); });
}

float widestGapOf(std::span<const FittedHull> hulls) {
    return std::ranges::max(hulls, {}, [](const FittedHull& fitted) { return fitted.gap.distance; }).gap.distance;
}

Soup taperedCup() {
    return turnedOnLathe({{0, 0}, {0.4f, 0}, {0.5f, 1}, {0.44f, 1}, {0.35f, 0.1f}, {0, 0.1f}});
}

Soup tube() {
    return turnedOnLathe({{0.2f, 0}, {0.25f, 0}, {0.25f, 1}, {0.2f, 1}, {0.2f, 0}});
}

}  // namespace

TEST_CASE("a cup of 24 volumes stays open, and its walls are solid", "[export]") {
    Random random(GENERATE(range(0, 3)));
    const glm::mat3 turn = random.chance(0.5f) ? glm::mat3(1) : random.rotation();
    const Soup cup = moved(taperedCup(), turn);
    const std::vector<FittedHull> hulls = few(cup, 24, 0.008f);
    CHECK(hulls.size() <= 24);
    for (int trial = 0; trial < 500; ++trial) {
        const float height = random.between(0.2f, 0.99f);
        const glm::vec3 out = glm::normalize(random.direction() * glm::vec3(1, 0, 1));
        REQUIRE_FALSE(anyHolds(hulls, turn * (height * kUp + random.between(0, 0.28f) * out)));
        REQUIRE(anyHolds(hulls, turn * (height * kUp + (0.37f + 0.1f * height) * out)));
        REQUIRE(anyHolds(hulls, turn * (0.05f * kUp + random.between(0, 0.3f) * out)));
    }
}

TEST_CASE("a room of seven boxes gives seven", "[export]") {
    // With no overlap the boxes share corners, and are one connected part.
    const float overlap = GENERATE(0.0f, 0.1f);
    Soup room = box({-0.2f, -0.2f, -0.2f}, {4.2f, 0, 3.2f});
    for (const Box& wall : {Box{{-0.2f, 0, -0.2f}, {0, 2.5f, 3.2f}}, Box{{4, 0, -0.2f}, {4.2f, 2.5f, 3.2f}},
                            Box{{0, 0, -0.2f}, {4, 2.5f, 0}}, Box{{0, 0, 3}, {1.5f, 2.5f, 3.2f}},
                            Box{{2.5f, 0, 3}, {4, 2.5f, 3.2f}}, Box{{1.5f, 2, 3}, {2.5f, 2.5f, 3.2f}}})
        room = room + box(wall.low - overlap * glm::vec3(wall.size().x > 0.5f, wall.low.y == 0, 0), wall.high);
    const std::vector<FittedHull> hulls =
        few(moved(room, GENERATE(glm::mat3(1), Random(1).rotation())), GENERATE(7, 32));
    CHECK(hulls.size() == 7);
    for (const FittedHull& fitted : hulls)
        CHECK(fitted.gap.distance < 1e-3f);
}

TEST_CASE("few volumes enclose any object, suit an engine, and say how loose they are", "[export]") {
    Random random(GENERATE(range(0, 3)));
    for (const Soup& object : clutter(random)) {
        const std::size_t most = 1 + random.below(6);
        const std::vector<FittedHull> hulls = few(object, most);
        REQUIRE(hulls.size() <= most);
        for (const Triangle& triangle : object)
            REQUIRE(anyHolds(hulls, random.on(triangle)));
        for (const auto& [hull, gap] : hulls) {
            REQUIRE(hull.vertices.size() <= 32);
            REQUIRE(largest(-hullShape(hull, {}).box.half) < -0.004f);
            if (gap.distance > 0)
                REQUIRE(Reference(object).clearance({gap.point}, 100) == near(gap.distance, 1e-4));
        }
    }
}

TEST_CASE("a tube takes few hulls for a wanted gap, and they do not overlap", "[export]") {
    Random random(GENERATE(0, 1));
    const glm::mat3 turn = random.rotation();
    const std::vector<FittedHull> hulls = few(moved(tube(), turn), 1024, 0.01f);
    CHECK(widestGapOf(hulls) <= 0.01f);
    CHECK(hulls.size() <= 14);  // ten equal sectors are the best that can be
    int layers = 0;
    for (int trial = 0; trial < 2000; ++trial) {
        const glm::vec3 out = glm::normalize(random.direction() * glm::vec3(1, 0, 1));
        const glm::vec3 inWall = turn * (random.between(0.01f, 0.99f) * kUp + random.between(0.205f, 0.245f) * out);
        REQUIRE(anyHolds(hulls, inWall));
        layers += std::ranges::count_if(hulls, [&](const FittedHull& fitted) { return holds(fitted.hull, inWall); });
    }
    CHECK(layers < 2100);
}

TEST_CASE("a mesh with holes and cracks comes out filled, and a sheet does not", "[export]") {
    Random random(2);
    Soup leaky = ball(1, 16);
    std::erase_if(leaky, [&](const Triangle&) { return random.chance(0.02f); });
    for (Triangle& triangle : leaky)
        triangle[0] += random.inBall(1e-3f);
    const std::vector<FittedHull> filled = few(leaky, 8, 0.05f);
    for (int trial = 0; trial < 200; ++trial)
        REQUIRE(anyHolds(filled, random.inBall(0.9f)));

    const std::vector<FittedHull> bowl = few(turnedOnLathe({{0, 0}, {0.6f, 0.1f}, {1, 0.6f}, {1, 1}}), 16);
    CHECK_FALSE(anyHolds(bowl, {0, 0.6f, 0}));
}

TEST_CASE("a tub whose inside ends on a curve comes within the gap", "[export]") {
    // It has no bottom, and its rim is drawn from both sides, which makes that a hole as well.
    const Soup tub = turnedOnLathe({{1, 0}, {1, 0.6f}, {0.7f, 0.6f}, {0.6f, 0.1f}, {0, 0.1f}}) +
                     turnedOnLathe({{0.7f, 0.6f}, {1, 0.6f}});
    const std::vector<FittedHull> hulls = few(tub, 150, 0.05f);
    CHECK(widestGapOf(hulls) <= 0.05f);
    CHECK(hulls.size() < 100);
    Random random(1);
    for (const Triangle& triangle : tub)
        REQUIRE(anyHolds(hulls, random.on(triangle)));
}

TEST_CASE("a long strip comes within the gap, though its slots are too narrow for a grid", "[export]") {
    const float length = GENERATE(200.0f, 350.0f, 600.0f);
    const float bay = length / 3;
    const std::array xs{0.0f, 0.5f, bay - 0.5f, bay + 0.5f, 2 * bay - 0.5f, 2 * bay + 0.5f, length - 0.5f, length};
    Soup strip;
    for (std::size_t part = 0; part + 1 < xs.size(); ++part)
        for (const float y : {0.0f, 0.25f, 0.5f})
            if (y != 0.25f || part % 2 == 0)
                strip = std::move(strip) + quad({xs[part], y, 0}, {xs[part + 1], y, 0}, {xs[part + 1], y + 0.25f, 0},
                                                {xs[part], y + 0.25f, 0});
    const std::vector<FittedHull> hulls = few(strip, 100, 0.05f);
    CHECK(widestGapOf(hulls) <= 0.05f);
    CHECK(hulls.size() < 30);
}

TEST_CASE("shells that enclose a solid only together come out filled", "[export]") {
    // A crate with a crack around each side, and rods that cross in it. Its eleven shells would have no gap at all.
    Random random(1);
    Soup soup = box({-1, -1, -1}, {1, 1, 1});
    for (Triangle& triangle : soup) {
        const glm::vec3 normal = glm::normalize(glm::cross(triangle[1] - triangle[0], triangle[2] - triangle[0]));
        for (glm::vec3& corner : triangle)
            corner += 1e-3f * normal;
    }
    for (int rod = 0; rod < 5; ++rod)
        soup = soup + moved(box({-3, -0.1f, -0.1f}, {3, 0.1f, 0.1f}), random.rotation());
    const std::vector<FittedHull> hulls = few(soup, 11);
    for (int trial = 0; trial < 300; ++trial)
        REQUIRE(anyHolds(hulls, random.inBall(0.99f)));
}

TEST_CASE("a crate with a window encloses the same points however it is turned", "[export]") {
    Random random(GENERATE(range(0, 20)));
    // Most of its triangles are small and lie beside the window, and most of its area is in a few others.
    Soup crate = box({-1, -1, -1}, {1, 1, 1});
    std::erase_if(crate, [](const Triangle& face) { return face[0].y + face[1].y + face[2].y == 3; });
    for (int strip = 0; strip < 200; ++strip) {
        const float x = 0.01f * static_cast<float>(strip) - 1;
        for (const glm::vec2 z :
             {glm::vec2(-1, std::abs(x) < 0.4f ? -0.4f : 0), glm::vec2(std::abs(x) < 0.4f ? 0.4f : 0, 1)}) {
            crate.push_back({{{x, 1, z.x}, {x, 1, z.y}, {x + 0.01f, 1, z.y}}});
            crate.push_back({{{x, 1, z.x}, {x + 0.01f, 1, z.y}, {x + 0.01f, 1, z.x}}});
        }
    }
    const glm::mat3 turn = random.rotation();
    const MeshInterior interior(sceneOf({moved(crate, turn)}).objects(), Rooms::Solid);
    for (int trial = 0; trial < 200; ++trial) {
        const glm::vec3 near(random.between(-0.5f, 0.5f), random.between(0.005f, 0.3f), random.between(-0.5f, 0.5f));
        REQUIRE(interior.contains(turn * (kUp - near)));
        REQUIRE_FALSE(interior.contains(turn * (1.02f * kUp + near)));
        REQUIRE(interior.contains(turn * (kUp + 0.7f * near * glm::vec3(1, 0, 1))));
    }
}

TEST_CASE("a post and a corner with no bottom take one hull and two, however they are turned", "[export]") {
    Random random(GENERATE(range(0, 6)));
    const glm::mat3 turn = random.chance(0.3f) ? glm::mat3(0, -1, 0, 1, 0, 0, 0, 0, 1) : random.rotation();
    for (const std::vector<glm::vec2>& plan : {std::vector<glm::vec2>{{0, 0}, {0.5f, 0}, {0.5f, 0.5f}, {0, 0.5f}},
                                               {{0, 0}, {1, 0}, {1, 0.5f}, {0.5f, 0.5f}, {0.5f, 1}, {0, 1}}}) {
        const auto at = [&](std::size_t corner, float height) {
            return glm::vec3(plan[corner % plan.size()].x, height, plan[corner % plan.size()].y);
        };
        Soup open;
        for (std::size_t corner = 0; corner < plan.size(); ++corner)
            open = open + quad(at(corner, 0), at(corner, 1.5f), at(corner + 1, 1.5f), at(corner + 1, 0));
        for (std::size_t corner = 2; corner < plan.size(); ++corner)
            open.push_back({at(0, 1.5f), at(corner, 1.5f), at(corner - 1, 1.5f)});
        const std::vector<FittedHull> hulls = few(moved(open, turn), 16, 0.01f);
        CHECK(hulls.size() == (plan.size() == 4 ? 1 : 2));
        CHECK(widestGapOf(hulls) < 0.001f);
    }
}

TEST_CASE("a mesh counts as nearly closed, or does not, however it is turned", "[export]") {
    Random random(GENERATE(range(0, 10)));
    // The lines that meet its hole are those through its top, which has 18 or 22 % of its area.
    const float height = GENERATE(1.14f, 0.89f);
    const Soup crate = boxWithNoBottom({1, height, 1});
    const glm::mat3 turn = random.rotation();
    const MeshInterior interior(sceneOf({moved(crate, turn)}).objects(), Rooms::Solid);
    CHECK(interior.contains(turn * glm::vec3(0.5f)) == (height > 1));
}

TEST_CASE("a turned and scaled cup has about the same gap", "[export]") {
    Random random(GENERATE(range(0, 4)));
    const Soup cup = taperedCup();
    const float scale = random.between(0.1f, 10);
    const float turned = widestGapOf(few(moved(cup, scale * random.rotation()), 8, 0.005f * scale));
    CHECK(turned / scale == Approx(widestGapOf(few(cup, 8, 0.005f))).epsilon(0.1));
}

TEST_CASE("a cup has the same hulls however it is placed", "[export]") {
    Random random(GENERATE(range(0, 2)));
    const Soup cup = taperedCup();
    const float scale = random.between(0.01f, 10);
    const Scene scene = sceneOf({cup});
    SceneObject placed = scene.objects()[0];
    placed.transform = glm::mat4(scale * random.rotation());
    placed.transform[3] = {random.inBall(scale), 1};
    Progress progress;
    const std::vector<FittedHull> hulls =
        convexDecomposition({&placed, 1}, {6, 0.005f * scale, {0.0025f * scale}}, progress);
    const std::vector<FittedHull> plain = few(cup, 6, 0.005f);
    REQUIRE(hulls.size() == plain.size());
    CHECK(widestGapOf(hulls) / scale == Approx(widestGapOf(plain)).epsilon(0.002));
    for (std::size_t index = 0; index < hulls.size(); ++index)
        CHECK(glm::distance(hulls[index].hull.centroid, transformed(placed.transform, plain[index].hull.centroid)) <
              0.05f * scale);
    for (const Triangle& triangle : cup)
        REQUIRE(anyHolds(hulls, transformed(placed.transform, random.on(triangle))));
}

TEST_CASE("a folded sheet is cut along its crease", "[export]") {
    Random random(GENERATE(range(0, 10)));
    const glm::vec3 left(-1, random.between(0.3f, 2), 0);
    const glm::vec3 right(random.between(0.5f, 2), 1, 0);
    const glm::vec3 along(0, 0, 1);
    const Soup sheet{Triangle{left, left + along, glm::vec3(0)}, Triangle{left + along, along, glm::vec3(0)},
                     Triangle{right, glm::vec3(0), along}, Triangle{right, along, right + along}};
    const std::vector<FittedHull> hulls = few(moved(sheet, random.rotation()), 8, 0.01f);
    CHECK(hulls.size() == 2);
    CHECK(widestGapOf(hulls) <= 0.01f);
}

TEST_CASE("a stretched cup is enclosed, and its gap is measured as it stands", "[export]") {
    Random random(1);
    const Soup cup = taperedCup();
    const glm::mat3 stretch = random.rotation() * glm::mat3({3, 0, 0}, {0, 1, 0}, {0, 0, 0.5f});
    const Scene scene = sceneOf({cup});
    SceneObject placed = scene.objects()[0];
    placed.transform = glm::mat4(stretch);
    Progress progress;
    const std::vector<FittedHull> hulls = convexDecomposition({&placed, 1}, {4, 0.005f}, progress);
    const Soup stretched = moved(cup, stretch);
    for (const Triangle& triangle : stretched)
        REQUIRE(anyHolds(hulls, random.on(triangle)));
    for (const FittedHull& fitted : hulls)
        CHECK(Reference(stretched).clearance({fitted.gap.point}, 100) == near(fitted.gap.distance, 1e-4));
}

TEST_CASE("a hull of few vertices does not widen the gap over a dimple", "[export]") {
    Random random(GENERATE(range(0, 3)));
    std::vector<glm::vec2> outline;
    for (int step = 0; step <= 16; ++step)
        outline.emplace_back(std::sin(0.17f * static_cast<float>(step)), -std::cos(0.17f * static_cast<float>(step)));
    outline.emplace_back(0, 0.7f);
    const Soup apple = moved(turnedOnLathe(outline), random.rotation());
    Progress progress;
    const auto gapWith = [&](std::size_t vertices) {
        return widestGapOf(convexDecomposition(sceneOf({apple}).objects(), {1, 0.01f, {0.005f, vertices}}, progress));
    };
    CHECK(gapWith(32) < 1.03f * gapWith(2000));
}

}  // namespace hullwalk::test
