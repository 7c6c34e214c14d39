#include "app/cli/demo_flight.h"

#include <fmt/core.h>

#include <iostream>

#include "app/cli/picture_flags.h"
#include "app/render/headless_context.h"
#include "app/render/renderer.h"
#include "app/workspace/demos.h"
#include "core/base/stopwatch.h"
#include "core/collision/draw.h"
#include "core/files/files.h"
#include "core/files/images.h"
#include "core/motion/fly.h"

namespace hullwalk {
namespace {

struct Leg {
    glm::vec3 velocity;
    int steps;
};

constexpr std::array<Leg, 4> kLegs{
    {{{2, 0, -0.6f}, 270}, {{1.5f, -0.4f, -1.5f}, 240}, {{0.3f, 1.5f, 0.2f}, 120}, {{1, 1, 2}, 330}}};

/// Prints each object as it is first touched, and draws every contact.
void flyLegs(const Scene& scene, const CollisionWorld& world, DebugDraw& draw) {
    Sweeper sweeper(world);
    glm::vec3 eye = scene.fromWorld(kDemoEye);
    std::vector<bool> touched(scene.objects().size());
    int steps = 0;
    int inContact = 0;
    double seconds = 0;
    for (const Leg& leg : kLegs) {
        for (int step = 0; step < leg.steps; ++step, ++steps) {
            const Stopwatch watch;
            const MoveResult moved = fly(sweeper, {}, eye, {leg.velocity});
            seconds += watch.seconds();
            draw.line(eye, moved.eye, {1, 0.2f, 0.15f, 1});
            eye = moved.eye;
            inContact += moved.contacts.all().empty() ? 0 : 1;
            for (const MoveContact& contact : moved.contacts.all()) {
                const std::uint32_t object = world.objectOf(contact.volume);
                if (touched[object])
                    continue;
                touched[object] = true;
                drawContact(draw, world, contact, 0.6f, {1, 0.2f, 0.15f, 1});
                const glm::dvec3 point = scene.toWorld(contact.point);
                std::cout << fmt::format("  {:5.2f} s  hit {} at {:.2f},{:.2f},{:.2f}\n",
                                         static_cast<float>(steps) * kStepSeconds, scene.objects()[object].source->name,
                                         point.x, point.y, point.z);
            }
        }
    }
    std::cout << fmt::format("{} steps, {} in contact, took {:.2f} ms: {:.2f} microseconds a step.\n", steps, inContact,
                             1e3 * seconds, 1e6 * seconds / steps);
}

}  // namespace

void flyThroughDemo(ModelFlags flags) {
    flags.files = {demoFile().string()};
    Opened opened(flags, Opened::ForDrawing);
    const Scene& scene = opened.scene;
    const Stopwatch watch;
    const CollisionWorld& world = opened.world();
    std::cout << fmt::format(
        "There is no display, so here is a flight through the demo gallery.\n"
        "{} triangles became {} volumes in {:.0f} ms.\n",
        scene.triangleCount(), world.volumeCount(), 1e3 * watch.seconds());

    const HeadlessContext context;
    Overlay path;
    flyLegs(scene, world, path);
    View view = viewFor({}, opened);
    view.camera.eye = scene.fromWorld(kDemoEye + glm::dvec3(-0.8, 0.6, 0.4));
    view.camera.lookAt(scene.fromWorld(kDemoTarget));
    Renderer renderer;
    renderer.setScene(scene);
    renderer.render(view, std::array{&path});
    const std::filesystem::path picture = unusedName(std::filesystem::current_path() / "hullwalk-demo.png");
    writeFile(picture, encodePng(renderer.capture()));
    std::cout << "A picture of the way taken is in " << picture.string() << '\n';
}

}  // namespace hullwalk
