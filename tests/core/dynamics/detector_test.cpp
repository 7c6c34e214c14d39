#include <map>
#include <set>

#include "core/dynamics/swarm.h"
#include "core/geometry/time_of_impact.h"
#include "tests/support/allocations.h"
#include "tests/support/checks.h"
#include "tests/support/minkowski.h"
#include "tests/support/only_target.h"

namespace hullwalk::test {

namespace {

/// By brute force; 1 m for a pair that is filtered out or far apart.
float dueGap(const Colliders& colliders, std::uint32_t a, std::uint32_t b) {
    const Filter& p = colliders.filters[a];
    const Filter& q = colliders.filters[b];
    const bool allowed =
        (p.layer & q.mask) != 0 && (q.layer & p.mask) != 0 && p.owner != q.owner && !(p.resting && q.resting);
    const bool close = glm::distance(colliders.poses[a].position, colliders.poses[b].position) <
                       colliders.shapes[a]->outerRadius + colliders.shapes[b]->outerRadius + 0.1f;
    return allowed && close ? gapByDifference(colliders[a], colliders[b]) : 1;
}

}  // namespace

TEST_CASE("the pipeline finds what brute force does, frame after frame", "[detector]") {
    Random random(GENERATE(range(0, 3)));
    std::vector<ConvexShape> shapes(40);
    std::ranges::generate(shapes, [&] { return randomShape(random, std::pow(4.0f, random.between(-1.5f, 1))); });
    Colliders colliders;
    for (std::uint32_t i = 0; i < 90; ++i)
        colliders.add(shapes[i % 40], {random.inBall(2.5f), random.rotation()}, random.chance(0.3f) ? 0.02f : 0,
                      {random.chance(0.1f) ? 2U : 1U, random.chance(0.1f) ? 1U : 3U, i % 70, random.chance(0.2f)});
    Detector detector;
    std::size_t contacts = 0;
    for (int frame = 0; frame < 12; ++frame) {
        for (Pose& pose : colliders.poses)
            pose = Travel{pose, random.inBall(0.03f), random.inBall(0.05f)}.at(1);
        // Jumps and changes of shape leave the cache as wrong as it can be.
        colliders.poses[random.below(90)] = {random.inBall(frame == 9 ? 5000 : 2.5f), random.rotation()};
        colliders.shapes[random.below(90)] = &shapes[random.below(40)];
        detector.detect(colliders);
        std::map<std::pair<std::uint32_t, std::uint32_t>, Proximity> found;
        for (const Pair& pair : detector.pairs())
            if (pair.isContact())
                REQUIRE(found.try_emplace({pair.first, pair.second}, pair.proximity).second);
        contacts += found.size();
        for (std::uint32_t a = 0; a < 90; ++a) {
            for (std::uint32_t b = a + 1; b < 90; ++b) {
                const float gap = dueGap(colliders, a, b);
                const auto contact = found.find({a, b});
                CAPTURE(frame, a, b, gap);
                if (gap < -1e-4f)
                    REQUIRE((contact != found.end() && std::abs(contact->second.gap - gap) < 1e-4f));
                else if (contact != found.end())
                    REQUIRE(gap < 2 * (colliders.margins[a] + colliders.margins[b]) + 2e-4f);
            }
        }
    }
    CHECK(contacts > 250);
}

TEST_CASE("the grid gives each overlapping pair once, whatever the sizes and the spread", "[detector]") {
    Random random(GENERATE(range(0, 30)));
    const glm::vec3 room = glm::pow(glm::vec3(10), random.in({glm::vec3(-1), glm::vec3(2)}));
    const float spread = random.between(0, 4);
    std::vector<Box> boxes(random.below(600));
    for (Box& box : boxes) {
        box.low = glm::round(8.0f * random.in({-room, room})) / 8.0f;
        box.high = box.low + glm::round(8 * std::pow(4.0f, random.between(-spread, spread / 2))) / 8;
    }
    std::multiset<std::pair<std::uint32_t, std::uint32_t>> due;
    for (std::uint32_t a = 0; a < boxes.size(); ++a)
        for (std::uint32_t b = a + 1; b < boxes.size(); ++b)
            if (boxes[a].overlaps(boxes[b]))
                due.emplace(a, b);
    Grid grid;
    grid.fill(boxes);
    std::vector<glm::uvec2> pairs;
    grid.findPairs(0, count(boxes), pairs);
    decltype(due) found;
    for (const glm::uvec2& pair : pairs)
        found.emplace(pair.x, pair.y);
    CHECK((found == due));
}

TEST_CASE("no switch, instruction set or number of threads changes a swarm", "[detector]") {
    const auto after = [](const DetectorSettings& settings) {
        Swarm swarm(700, 30);
        for (int step = 0; step < 12; ++step)
            swarm.step(settings);
        std::vector<glm::vec3> places;
        for (const Pose& pose : swarm.colliders().poses)
            places.push_back(pose.position);
        CHECK(swarm.detector().stages().back().passed > 100);
        return places;
    };
    const std::vector<glm::vec3> usual = after({});
    CHECK((after({.threads = false}) == usual));
    CHECK((after({.grid = false}) == usual));
    CHECK((after({.path = DataPath::Structs}) == usual));
    CHECK((after({.path = DataPath::Arrays}) == usual));
    for (const auto target : hwy::SupportedAndGeneratedTargets()) {
        const OnlyTarget only(target);
        CHECK((after({}) == usual));
    }
    const std::vector<glm::vec3> cold = after({.cache = false});
    CHECK(std::ranges::equal(cold, usual, [](glm::vec3 a, glm::vec3 b) { return glm::distance(a, b) < 1e-3f; }));
}

TEST_CASE("a steady frame of the swarm allocates nothing", "[allocation]") {
    Swarm swarm(700, 30);
    for (int step = 0; step < 5; ++step)
        swarm.step();
    const std::size_t before = allocationsSoFar();
    REQUIRE(before > 0);
    for (int step = 0; step < 30; ++step)
        swarm.step();
    const std::size_t after = allocationsSoFar();
    CHECK(after == before);
}

}  // namespace hullwalk::test
