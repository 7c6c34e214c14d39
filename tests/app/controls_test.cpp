#include "app/viewer/controls.h"
#include <GLFW/glfw3.h>
#include "app/viewer/preferences_file.h"
#include "tests/support/checks.h"
#include "tests/support/sandbox.h"

namespace hullwalk::test {

TEST_CASE("a key can be bound anew, is taken from its old action, and is remembered", "[viewer]") {
    const Sandbox sandbox;
    Preferences preferences{.degrees = 80, .invertLook = true};
    bind(Action::Forward, GLFW_KEY_SPACE, preferences);
    savePreferences(preferences, sandbox / "settings.json");
    std::string notice;
    CHECK(loadPreferences(sandbox / "settings.json", notice) == preferences);

    Controls controls;
    for (const int key : {GLFW_KEY_SPACE, GLFW_KEY_W, GLFW_KEY_D})
        controls.onKey({key, true, 0, 'z'});
    controls.onKey({GLFW_KEY_D, false, 0, 0});
    CHECK(controls.take(preferences).push == glm::vec3(1, 0, 1));
    controls.onKey({GLFW_KEY_SPACE, false, 0, 0});
    CHECK(controls.take(preferences).isIdle());
}

TEST_CASE("a gamepad steers beyond its dead zone, and a button acts once", "[viewer]") {
    Controls controls;
    Gamepad pad{{0.1f, -0.1f, 0.05f, 0, -1, -1}};
    CHECK_FALSE(controls.onGamepad(pad));
    CHECK(controls.take({}).isIdle());

    pad.axes = {0, -1, 1, 0, -1, 1};
    pad.buttons[GLFW_GAMEPAD_BUTTON_A] = pad.buttons[GLFW_GAMEPAD_BUTTON_Y] = true;
    CHECK(controls.onGamepad(pad) == Action::Mode);
    CHECK_FALSE(controls.onGamepad(pad));
    const Steering steering = controls.take({});
    CHECK(steering.push == near({0, 1, 1}, 1e-6));
    CHECK(steering.turn.x == near(1, 1e-6));
    CHECK(steering.fast);
}

}  // namespace hullwalk::test
