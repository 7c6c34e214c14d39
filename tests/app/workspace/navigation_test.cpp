#include "app/ui/status_line.h"
#include "app/workspace/picking.h"
#include "tests/support/checks.h"
#include "tests/support/desk.h"
#include "tests/support/scenes.h"

namespace hullwalk::test {
namespace {

/// A room of 6 by 6 m with a crate ahead, seen from its middle.
void openRoom(Desk& desk, const Soup& crate = box({-0.5f, 0, -2.9f}, {0.5f, 2, -2})) {
    const std::filesystem::path file = desk.sandbox.write("room.obj", objText({box({-3, 0, -3}, {3, 3, 3}), crate}));
    desk.execute(Open{std::vector{file}, ProjectFlags(), glm::dvec3(0, 1.5, 0), glm::dvec3(0, 1.5, -1)});
    desk.settle();
}

constexpr Steering kForward{{0, 0, 1}};

}  // namespace

TEST_CASE("the camera stops at a crate, its mark fades, and a replay freezes it and says so", "[workspace]") {
    Desk desk;
    openRoom(desk);
    desk.advance(3, kForward);
    CHECK(desk.eye() == near({0, 1.5, -1.7475}, 0.001));
    CHECK(desk.workspace.telemetry().contactOpacity() == 1);
    desk.advance(3.5);
    CHECK(desk.workspace.telemetry().contactOpacity() == near(0.5, 0.4));
    desk.advance(2);
    CHECK(desk.workspace.telemetry().contactOpacity() == 0);

    desk.workspace.navigator().controller.options.replay.frozen = true;
    desk.advance(1, {{1, 0, 0}});
    CHECK(desk.eye() == near({0, 1.5, -1.7475}, 0.001));
    CHECK_THAT(movementStatus(desk.workspace.navigator()), says("Frozen"));
}

TEST_CASE("a click selects the object, and one more its volume", "[workspace]") {
    Desk desk;
    openRoom(desk);
    click(desk.workspace, false);
    CHECK(desk.workspace.selection() == Selection{1});
    click(desk.workspace, false);
    REQUIRE(desk.workspace.selection().volume != kNone);
    CHECK(desk.workspace.world().objectOf(desk.workspace.selection().volume) == 1);
    desk.workspace.navigator().viewport.pointer = glm::vec2(0.9f, 0);
    click(desk.workspace, false);
    CHECK(desk.workspace.selection() == Selection{0});
}

TEST_CASE("looking at an object puts the eye in free space from which it is seen", "[workspace]") {
    // It stands against the wall behind the camera, so backing away from it would leave the room.
    Desk desk;
    openRoom(desk, box({1.5f, 0, 2.4f}, {2.9f, 2, 2.9f}));
    desk.execute(LookAtObjects{ObjectSet(std::array{1U})});
    const glm::dvec3 eye = desk.eye();
    CHECK(eye == glm::clamp(eye, {-2.75, 0.25, -2.75}, {2.75, 2.75, 2.75}));
    CHECK(glm::distance(eye, {2.2, 1, 2.65}) > 2.5);
    click(desk.workspace, false);
    CHECK(desk.workspace.selection().object == 1);
}

TEST_CASE("a route is recorded as one edit, and played to its end", "[workspace]") {
    Desk desk;
    openRoom(desk);
    desk.execute(AddRoute{{.points = {desk.eye()}}});
    desk.execute(ChooseRoute{0});
    desk.execute(RecordRoute{true});
    for (int frame = 0; frame < 120; ++frame) {
        desk.advance(kStepSeconds, {{1, 0, 0}});
        desk.workspace.execute({}, false);
    }
    const std::vector<glm::dvec3> points = desk.workspace.project().routes[0].points;
    CHECK(points.size() > 3);
    desk.execute(PlayOrPauseRoute());
    CHECK(desk.eye() == near(points.front(), 1e-4));
    desk.advance(4);
    CHECK(desk.eye() == near(points.back(), 1e-3));
    CHECK_FALSE(desk.workspace.navigator().isMoving());
    desk.execute(Undo());
    CHECK(desk.workspace.project().routes[0].points.size() == 1);
}

TEST_CASE("a thrown ball and a vehicle move in every frame, also between steps", "[workspace]") {
    Desk desk;
    openRoom(desk);
    const bool drives = GENERATE(false, true);
    desk.workspace.playground().options.speed = 1;
    desk.execute(drives ? Command(MakeSolid{{1}, true}) : Command(ThrowBall()));
    desk.settle();
    const Steering steering{{0, 0, drives ? -1 : 0}};
    desk.advance(0.2, steering);
    const auto shownZ = [&] {
        return drives ? desk.workspace.navigator().vehicle()->pose().position.z
                      : desk.workspace.playground().shownBodies().at(0).position.z;
    };
    std::vector<float> strides;
    for (int frame = 0; frame < 12; ++frame) {
        const float before = shownZ();
        desk.workspace.advance(kStepSeconds / 4, steering);
        strides.push_back(std::abs(shownZ() - before));
    }
    CHECK(std::ranges::min(strides) > 0.001);
    CHECK(std::ranges::max(strides) < 1.2 * std::ranges::min(strides));
}

TEST_CASE("on a small model, `move` starts where the viewer does", "[workspace]") {
    Desk desk;
    const std::string file =
        desk.sandbox.write("case.obj", objText({box({0, 0, 0}, {GENERATE(0.3f, 1.4f), 1.9f, 0.45f})}));
    desk.open({file});
    const std::vector<double> start = numberRows(desk.sandbox.hullwalk({"move", file}, "0 0 0 0\n").out).at(0);
    CHECK(desk.eye() == near({start[0], start[1], start[2]}, 1e-4));
}

}  // namespace hullwalk::test
