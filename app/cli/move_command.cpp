#include "app/cli/commands.h"
#include "app/cli/model_flags.h"
#include "app/cli/number_lines.h"
#include "core/motion/fly.h"
#include "core/navigation/start.h"

namespace hullwalk {
namespace {

constexpr std::array<const char*, 1> kModeNames{"fly"};
constexpr double kMostSteps = 100'000;  // a line; a longer one takes longer steps

struct MoveFlags {
    ModelFlags model;
    int mode = 0;
    std::optional<glm::dvec3> from;
    FlySettings fly;
};

void runMove(const MoveFlags& flags) {
    const Scene scene = openScene(flags.model);
    const CollisionWorld world = openWorld(scene, flags.model);
    Sweeper sweeper(world);
    glm::vec3 eye = flags.from ? scene.fromWorld(*flags.from) : findStart(sweeper, flags.fly.radius).eye;
    for (NumberLines lines(std::cin, "vx vy vz dt"); lines.next();) {
        const std::span<const double> n = lines.numbers();
        if (n[3] < 0)
            lines.refuse("its duration is negative");
        const double steps = std::clamp(std::ceil(n[3] / kStepSeconds - 1e-3), 1.0, kMostSteps);
        const MoveInput input{{n[0], n[1], n[2]}, static_cast<float>(n[3] / steps)};
        for (int step = 0; step < steps; ++step)
            eye = fly(sweeper, flags.fly, eye, input).eye;
        const glm::dvec3 place = scene.toWorld(eye);
        printNumbers({place.x, place.y, place.z});
    }
}

}  // namespace

void declareMove(const Arguments& program) {
    const auto flags = std::make_shared<MoveFlags>();
    const Arguments move =
        program.command("move", "For each line `vx vy vz dt`, move the camera and print its eye: `x y z`",
                        [flags] { runMove(*flags); });
    move.choice("--mode", kModeNames, flags->mode, "How to move (default: fly)");
    move.point("--from", flags->from, "The eye at the start (default: where the viewer starts)");
    move.number("--radius", "METRES", flags->fly.radius, {0, 1000}, "The body's radius (default: 0.25)");
    move.choice("--probe", kProbeKindNames, flags->fly.probe,
                "A ball slides; a point ahead of the eye stops it (default: ball)");
    declareModel(move, flags->model);
}

}  // namespace hullwalk
