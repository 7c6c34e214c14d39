// What a scene file and --index mean to the commands.
#include <fmt/core.h>

#include "core/files/files.h"
#include "tests/support/checks.h"
#include "tests/support/sandbox.h"
#include "tests/support/scenes.h"

namespace hullwalk::test {

TEST_CASE("render and tour obey the saved section, storey and hidden objects", "[render]") {
    const Sandbox sandbox;
    const bool films = GENERATE(false, true);
    const auto picture = [&](const std::filesystem::path& model, const std::string& more) {
        sandbox.write("s.hullwalk", fmt::format(R"({{"version": 1, "models": [{{"file": "{}"}}], {}
            "routes": [{{"points": [[6, 4, 12], [6, 4, 11]], "speed": 100}}]}})",
                                                model.string(), more));
        const Words command = films ? Words{"tour", "s.hullwalk", "-o", "frames", "--size", "80x60"}
                                    : Words{"render", "s.hullwalk", "-o", "a.png", "--size", "80x60"};
        REQUIRE(sandbox.hullwalk(command).status == 0);
        return readFile(sandbox / (films ? "frames/frame-00001.png" : "a.png"));
    };
    const std::string boxes = sandbox.write("a.obj", objText({box({0, 0, 0}, {12, 1, 2}), box({4, 0, 0}, {8, 6, 1})}));
    const std::string whole = picture(boxes, "");
    CHECK((picture(boxes, R"("section": {"on": false, "at": 2},)") == whole));
    CHECK((picture(boxes, R"("section": {"on": true, "at": 2},)") != whole));
    CHECK((picture(boxes, R"("hidden": [{"name": "part1"}],)") != whole));
    const std::filesystem::path house = testModel("IFC/AC14-FZK-Haus.ifc");
    CHECK((picture(house, R"("storey": "Erdgeschoss",)") != picture(house, "")));
}

TEST_CASE("what a scene file hides does not collide in a command either", "[commands]") {
    const Sandbox sandbox;
    sandbox.write("a.obj", objText({sheet(1), sheet(3)}));
    sandbox.write("s.hullwalk", R"({"version": 1, "models": [{"file": "a.obj"}], "hidden": [{"name": "part0"}]})");
    const Outcome moved = sandbox.hullwalk({"move", "s.hullwalk", "--from", "0,0,0"}, "5 0 0 1\n");
    CHECK(numberRows(moved.out).at(0).at(0) == near(2.7475, 0.001));
}

TEST_CASE("every command answers the same with either index", "[commands]") {
    const Sandbox sandbox;
    Random random(GENERATE(1, 2));
    std::vector<Soup> objects = clutter(random);
    objects.insert(objects.end(),
                   {box({-9, -9, -9}, {9, 9, 9}), box({6, 6, 6}, {7, 7, 7}), box({6.5, 6.5, 6.5}, {8, 8, 8})});
    sandbox.write("a.obj", objText(objects));
    std::string steps;
    for (int line = 0; line < 200; ++line)
        steps += fmt::format("{} {} {} 0.5\n", random.between(-9, 9), random.between(-9, 9), random.between(-9, 9));
    for (Words command : {Words{"move", "a.obj"}, Words{"move", "a.obj", "--mode", "walk"}, Words{"contacts", "a.obj"},
                          Words{"reach", "a.obj", "--json"}, Words{"audit", "a.obj", "--json"}}) {
        CAPTURE(command);
        const Outcome withBvh = sandbox.hullwalk(command, steps);
        command.insert(command.end(), {"--index", "octree"});
        CHECK(withBvh.out.size() > 20);
        CHECK(sandbox.hullwalk(command, steps).out == withBvh.out);
    }
}

}  // namespace hullwalk::test
