#include <nlohmann/json.hpp>
#include "core/files/files.h"
#include "tests/support/checks.h"
#include "tests/support/desktop.h"
#include "tests/support/scenes.h"

namespace hullwalk::test {

namespace {

// In a window of 1080 by 720.
constexpr glm::ivec2 kMiddleOfView{540, 360};
constexpr glm::ivec2 kFirstObjectBox{18, 119};

void launchInRoom(Desktop& desktop) {
    desktop.launch({desktop.sandbox.write("first.obj", objText({box({-2, 0, -2}, {2, 3, 2})})), "--mode", "fly",
                    "--from", "0,1.5,0", "--to", "0,1.5,-1"},
                   "first.obj");
}

void pushUntilStopped(Desktop& desktop, const std::string& key) {
    desktop.holdUntil(key, "a contact", [&] { return desktop.trace().back()[4] > 0; });
}

}  // namespace

TEST_CASE("keys fly to a wall and stop there, until collision is off", "[window]") {
    Desktop desktop;
    launchInRoom(desktop);
    pushUntilStopped(desktop, "w");
    CHECK(desktop.eye() == near({0, 1.5, -1.7475}, 0.001));
    pushUntilStopped(desktop, "e");
    pushUntilStopped(desktop, "Right");
    CHECK(desktop.eye() == near({1.7475, 2.7475, -1.7475}, 0.001));
    desktop.press("c");
    desktop.holdUntil("w", "the far side of the wall", [&] { return desktop.eye().z < -3; });
    desktop.press("Home");
    desktop.await("the start", [&] { return desktop.eye() == near({0, 1.5, 0}, 0.001); });
    CHECK(desktop.quit() == 0);
}

TEST_CASE("the mouse looks around with the remembered settings, and what is hidden does not collide", "[window]") {
    Desktop desktop;
    const std::string settings =
        desktop.sandbox.write("config/hullwalk/settings.json", R"({"sensitivity": 0.5, "later": 7})");
    launchInRoom(desktop);
    desktop.pointAt(kMiddleOfView);
    desktop.xdotool({"mousedown", "3"});
    desktop.awaitSteps();
    desktop.xdotool({"mousemove_relative", "180", "0"});
    desktop.awaitSteps();
    desktop.xdotool({"mouseup", "3"});
    pushUntilStopped(desktop, "w");
    CHECK(desktop.eye() == near({1.7475, 1.5, 0}, 0.05));

    desktop.click(kFirstObjectBox);
    desktop.holdUntil("w", "the far side of the wall", [&] { return desktop.eye().x > 3; });
    CHECK(desktop.quit() == 0);
    const auto stored = nlohmann::json::parse(readFile(settings));
    CHECK(stored["sensitivity"] == 0.5);
    CHECK(stored["later"] == 7);
    CHECK(stored["recentFiles"] == nlohmann::json{desktop.sandbox / "first.obj"});
}

TEST_CASE("a failed load keeps the scene, and more models can be added and opened", "[window]") {
    Desktop desktop;
    launchInRoom(desktop);
    desktop.choose("ctrl+o", desktop.sandbox.write("broken.glb", "glTF\x02"));
    desktop.press("Escape");
    desktop.awaitSteps();
    pushUntilStopped(desktop, "s");
    CHECK(desktop.eye() == near({0, 1.5, 1.7475}, 0.001));

    desktop.choose("ctrl+shift+o", desktop.sandbox.write("screen.obj", objText({box({-2, 0, 0.9f}, {2, 3, 1})})));
    desktop.awaitTitle("screen.obj");
    pushUntilStopped(desktop, "w");
    CHECK(desktop.eye() == near({0, 1.5, 1.2525}, 0.001));

    desktop.choose("ctrl+o", desktop.sandbox.write("second room.obj", objText({box({50, 0, 0}, {54, 3, 4})})));
    desktop.awaitTitle("second room.obj");
    desktop.awaitSteps();
    CHECK(desktop.eye() == near({52, 1.65, 2}, 1));
    CHECK(desktop.quit() == 0);
}

TEST_CASE("one walks, keeps a viewpoint, is asked to save it, and returns to it in the reopened scene", "[window]") {
    Desktop desktop;
    const std::string model =
        desktop.sandbox.write("hall.obj", objText({box({-2, 0, -3}, {2, 4, 2}), box({-2, 0, -3}, {2, 0.2f, -1})}));
    desktop.launch({model, "--from", "0,3,1", "--to", "0,3,0"}, "hall.obj");
    desktop.press("Tab");
    desktop.await("the floor", [&] { return desktop.eye() == near({0, 1.65, 1}, 0.001); });
    pushUntilStopped(desktop, "w");
    const glm::dvec3 kept = desktop.eye();
    CHECK(kept == near({0, 1.85, -2.7475}, 0.001));
    desktop.press("b");
    desktop.press("F12");
    desktop.press("ctrl+q");
    desktop.awaitSteps(90);
    desktop.press("Escape");
    desktop.awaitSteps(90);
    pushUntilStopped(desktop, "d");
    desktop.choose("ctrl+s", desktop.sandbox / "visit");
    desktop.awaitTitle("visit.hullwalk");
    CHECK(desktop.quit() == 0);
    CHECK(readFile(desktop.sandbox / "hullwalk-screenshot.png").starts_with("\x89PNG"));

    desktop.launch({desktop.sandbox / "visit.hullwalk"}, "visit.hullwalk");
    pushUntilStopped(desktop, "s");
    CHECK(desktop.eye() == near({0, 1.65, 1.7475}, 0.001));
    desktop.press("1");
    desktop.await("the viewpoint", [&] { return desktop.eye() == near(kept, 0.001); });
    CHECK(desktop.quit() == 0);
}

TEST_CASE("a route plays to its end, a double click goes there, and an orbit keeps its distance", "[window]") {
    Desktop desktop;
    desktop.launch({HULLWALK_SOURCE "/tests/data/version-1.hullwalk"}, "version-1.hullwalk");
    desktop.press("p");
    desktop.await("the route's end", [&] { return desktop.eye() == near({98, 1.5, -5}, 0.001); });
    desktop.pointAt(kMiddleOfView);
    desktop.press("o");
    desktop.holdUntil("d", "a turn", [&] { return desktop.eye().x > 98.3; });
    CHECK(glm::distance(desktop.eye(), glm::dvec3(98, 1.5, -8)) == near(3, 0.02));
    desktop.press("Tab");
    desktop.awaitSteps();
    desktop.xdotool({"click", "--repeat", "2", "--delay", "20", "1"});
    desktop.await("the wall", [&] { return desktop.eye() == near({98, 1.5, -7.38}, 0.05); });
    CHECK(desktop.quit() == 0);
}

TEST_CASE("it starts on the demo, even with damaged settings", "[window]") {
    Desktop desktop;
    const std::string settings = desktop.sandbox.write("config/hullwalk/settings.json", "{\"fieldOf");
    desktop.launch({}, "gallery.glb");
    CHECK(desktop.quit() == 0);
    CHECK(readFile(settings + ".damaged") == "{\"fieldOf");
}

TEST_CASE("G walks around a wall, an edit is undone, and a changed file is read again", "[window]") {
    Desktop desktop;
    const auto writeRoom = [&](float end) {
        return desktop.sandbox.write("room.obj",
                                     objText({box({-3, 0, end}, {3, 3, 3}), box({-1, 0, -0.1f}, {1, 0.8f, 0.1f})}));
    };
    desktop.launch({writeRoom(-5), "--mode", "walk", "--from", "0,1.65,2", "--to", "0,0,-4"}, "room.obj");
    desktop.pointAt(kMiddleOfView);
    desktop.awaitSteps();
    desktop.press("g");
    desktop.await("the point", [&] { return desktop.eye() == near({0, 1.65, -4}, 0.15); });
    CHECK(std::ranges::any_of(desktop.trace(), [](const auto& row) { return std::abs(row[1]) > 1.25; }));

    desktop.press("Home");
    desktop.click(kFirstObjectBox);
    desktop.await("a fall", [&] { return desktop.eye().y < 0; });
    desktop.press("ctrl+z");
    desktop.await("the floor", [&] { return desktop.eye() == near({0, 1.65, 2}, 0.01); });

    writeRoom(1.9f);
    desktop.await("the new wall", [&] { return desktop.eye() == near({0, 1.65, 2.2}, 0.06); });
    CHECK(desktop.quit() == 0);
}

TEST_CASE("the demos with bodies run, and take a thrown ball", "[window]") {
    const auto [demo, title] = GENERATE(std::pair("balls", "playroom.glb"), std::pair("swarm", "corridor.glb"));
    Desktop desktop;
    desktop.launch({"--demo", demo}, title);
    for (const std::string shot : {"hullwalk-screenshot.png", "hullwalk-screenshot-2.png"}) {
        desktop.press("r");
        desktop.awaitSteps(20);
        desktop.press("F12");
        desktop.await("a screenshot", [&] { return std::filesystem::exists(desktop.sandbox / shot); });
    }
    CHECK((readFile(desktop.sandbox / "hullwalk-screenshot.png") !=
           readFile(desktop.sandbox / "hullwalk-screenshot-2.png")));
    CHECK(desktop.quit() == 0);
}

}  // namespace hullwalk::test
