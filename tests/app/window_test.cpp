#include <fmt/core.h>

#include <nlohmann/json.hpp>
#include <thread>

#include "core/base/stopwatch.h"
#include "core/files/files.h"
#include "tests/support/checks.h"
#include "tests/support/desktop.h"
#include "tests/support/scenes.h"

namespace hullwalk::test {

namespace {

// In a window of 1080 by 720.
constexpr glm::ivec2 kMiddleOfView{684, 360};
constexpr glm::ivec2 kFirstObjectBox{36, 119};
constexpr glm::ivec2 kLeftGrip{309, 200};
constexpr glm::ivec2 kFoldLeft{18, 43};
constexpr glm::ivec2 kFirstTabOnTheRight{1068, 60};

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

TEST_CASE("R throws a ball that is seen, and the demos with bodies move", "[window]") {
    Desktop desktop;
    int shots = 0;
    const auto screenshot = [&] {
        const auto file = desktop.sandbox /
                          (++shots == 1 ? "hullwalk-screenshot.png" : fmt::format("hullwalk-screenshot-{}.png", shots));
        desktop.awaitSteps(20);
        desktop.press("F12");
        desktop.await("a screenshot", [&] { return std::filesystem::exists(file); });
        return readFile(file);
    };
    // In a room so small, the ball can hardly be out of sight.
    desktop.launch({desktop.sandbox.write("shaft.obj", objText({box({-0.3f, 0, -4}, {0.3f, 0.6f, 0.3f})})), "--from",
                    "0,0.3,0", "--to", "0,0.3,-1"},
                   "shaft.obj");
    const std::string empty = screenshot();
    CHECK((screenshot() == empty));
    desktop.press("r");
    CHECK((screenshot() != empty));
    CHECK(desktop.quit() == 0);

    for (const auto& [demo, title] : {std::pair("balls", "playroom.glb"), std::pair("swarm", "corridor.glb")}) {
        desktop.launch({"--demo", demo}, title);
        const std::string first = screenshot();
        CHECK((screenshot() != first));
        CHECK(desktop.quit() == 0);
    }
}

TEST_CASE("a pointer that reports positions turns the view by as far as it moves", "[window]") {
    Desktop desktop;
    launchInRoom(desktop);
    const glm::ivec2 start = kMiddleOfView + glm::ivec2(-100, 150);
    desktop.pointAt(start);
    desktop.xdotool({"mousedown", "3"});
    for (const int moved : {1, 2, 40, 100, 200}) {
        desktop.awaitSteps(20);
        desktop.pointAt(start + glm::ivec2(moved, 0));
    }
    desktop.awaitSteps();
    desktop.xdotool({"mouseup", "3"});
    desktop.holdUntil("w", "a stride", [&] { return desktop.eye().z < -0.1; });
    const std::vector<std::vector<double>> trace = desktop.trace();
    const std::vector<double>& row = *std::ranges::find_if(trace, [](const auto& one) { return one[3] < -0.1; });
    CHECK(glm::degrees(std::atan2(row[1], -row[3])) == near(200 * 0.15, 0.5));
    CHECK(desktop.quit() == 0);
}

TEST_CASE("a side panel is resized, folded and unfolded, and that is remembered", "[window]") {
    Desktop desktop;
    launchInRoom(desktop);
    desktop.pointAt(kLeftGrip);
    desktop.awaitSteps(20);
    desktop.xdotool({"mousedown", "1"});
    desktop.awaitSteps(20);
    desktop.pointAt({400, kLeftGrip.y});
    desktop.awaitSteps(20);
    desktop.xdotool({"mouseup", "1"});
    desktop.click(kFirstTabOnTheRight);
    desktop.click(kFoldLeft);
    CHECK(desktop.quit() == 0);
    const auto stored = nlohmann::json::parse(readFile(desktop.sandbox / "config/hullwalk/settings.json"));
    CHECK(stored["leftPanel"]["width"].get<double>() == near(25, 0.3));
    CHECK(stored["leftPanel"]["folded"] == true);
    CHECK(stored["rightPanel"]["folded"] == false);
}

TEST_CASE("under Wayland with no keyboard, the window opens and fits a screen of scale 2", "[window]") {
    // Debian 12 has GLFW for either X11 or Wayland. `./run test` unpacks the second beside the build.
    const std::filesystem::path unpacked = HULLWALK_BUILD "/wayland-glfw";
    const Sandbox sandbox;
    std::filesystem::permissions(sandbox / "", std::filesystem::perms::owner_all);
    const std::string runtime = "XDG_RUNTIME_DIR=" + (sandbox / "").string();
    const Process weston(sandbox, "weston",
                         {"env", runtime, "weston", "--backend=headless-backend.so", "--no-config", "--socket=screen",
                          "--width=800", "--height=600", "--scale=2"});
    const auto await = [](const std::function<bool()>& condition) {
        for (const Stopwatch watch; !condition(); std::this_thread::sleep_for(std::chrono::milliseconds(40)))
            REQUIRE(watch.seconds() < 90);
    };
    await([&] { return std::filesystem::exists(sandbox / "screen"); });
    const std::string trace = sandbox.write("trace.csv", "");
    Process viewer(
        sandbox, "viewer",
        {"env", runtime, "WAYLAND_DISPLAY=screen", "WAYLAND_DEBUG=client", "LD_LIBRARY_PATH=" + unpacked.string(),
         HULLWALK_PROGRAM, "--trace", trace, sandbox.write("a.obj", objText({sheet(1)}))});
    await([&] { return viewer.wait(0) || readFile(trace).size() > 2000; });
    const std::string protocol = readFile(sandbox / "viewer.err");
    CAPTURE(protocol.substr(protocol.size() - std::min<std::size_t>(protocol.size(), 300)));
    REQUIRE_FALSE(viewer.wait(0));
    CHECK_THAT(protocol, says(", 0, 1440, 1080, "));  // a buffer of nine tenths of the screen's pixels
}

}  // namespace hullwalk::test
