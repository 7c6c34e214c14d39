#include "app/viewer/controls.h"
#include <GLFW/glfw3.h>
#include "app/viewer/preferences_file.h"
#include "tests/support/checks.h"
#include "tests/support/sandbox.h"

namespace hullwalk::test {

TEST_CASE("a key can be bound anew, is taken from its old action, and is remembered", "[viewer]") {
    const Sandbox sandbox;
    Preferences preferences{.degrees = 80, .invertLook = true};
    preferences.sides = {{{25, 0.3f, true}, {16.5f, 0.7f, false}}};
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

TEST_CASE("the mouse looks by as far as it moved, whether it reports motions or positions", "[viewer]") {
    struct Device : PointerDevice {
        glm::vec2 position{0};
        PointerMode mode = PointerMode::Free;

        void setPointerMode(PointerMode to) override { mode = to; }
        void warpPointer(glm::vec2 to) override { position = to; }
        [[nodiscard]] bool canWarpPointer() const override { return true; }
        [[nodiscard]] glm::ivec2 size() const override { return {1000, 700}; }
    } device;
    const bool reportsPositions = GENERATE(false, true);
    const glm::vec2 start = GENERATE(glm::vec2(500, 350), glm::vec2(3, 690));
    MouseLook look(device);
    CHECK(look.onPointer(start) == glm::vec2(0));
    look.setDragging(true);
    // This one was on its way before the warp.
    CHECK(look.onPointer(start + 2.0f) == glm::vec2(2));
    look.endFrame();
    glm::vec2 hand = start + 2.0f;
    for (int frame = 0; frame < 100; ++frame) {
        const glm::vec2 motion(-7, -5);
        hand += motion;
        device.position = reportsPositions ? hand : device.position + motion;
        REQUIRE(look.onPointer(device.position) == motion);
        look.endFrame();
    }
    CHECK(device.mode == (reportsPositions ? PointerMode::Hidden : PointerMode::Captured));
    look.setDragging(false);
    CHECK(device.mode == PointerMode::Free);
    CHECK(look.pointer() == (reportsPositions ? hand : start));
    CHECK(device.position == look.pointer());
}

}  // namespace hullwalk::test
