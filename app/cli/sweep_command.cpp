#include "app/cli/commands.h"
#include "app/cli/model_flags.h"
#include "app/cli/number_lines.h"
#include "core/collision/sweeper.h"

namespace hullwalk {
namespace {

struct SweepFlags {
    ModelFlags model;
    float radius = 0.25f;
};

/// The shares of the way between which it is within the box. Floats would blur a way that begins far outside.
glm::dvec2 stretchWithin(glm::dvec3 start, glm::dvec3 motion, glm::dvec3 low, glm::dvec3 high) {
    glm::dvec2 stretch(0, 1);
    for (int axis = 0; axis < 3; ++axis) {
        const double speed = motion[axis] == 0 ? 1e-100 : motion[axis];
        const double toLow = (low[axis] - start[axis]) / speed;
        const double toHigh = (high[axis] - start[axis]) / speed;
        stretch = {std::max(stretch.x, std::min(toLow, toHigh)), std::min(stretch.y, std::max(toLow, toHigh))};
    }
    return stretch;
}

void runSweep(const SweepFlags& flags) {
    Opened opened(flags.model);
    const Scene& scene = opened.scene;
    const Sweeper sweeper = opened.sweeper();
    const Box near = opened.world().bounds().padded(flags.radius + 1);
    for (NumberLines lines(std::cin, "x0 y0 z0 x1 y1 z1"); lines.next();) {
        const std::span<const double> n = lines.numbers();
        const glm::dvec3 start(n[0], n[1], n[2]);
        const glm::dvec3 motion = glm::dvec3(n[3], n[4], n[5]) - start;
        const glm::dvec2 stretch = stretchWithin(start, motion, scene.toWorld(near.low), scene.toWorld(near.high));
        const double share = stretch.y - stretch.x;
        const std::optional<SweepHit> hit =
            share > 0 ? sweeper.sweep({scene.fromWorld(start + stretch.x * motion), flags.radius}, share * motion)
                      : std::nullopt;
        if (hit)
            printNumbers({stretch.x + share * hit->fraction, hit->normal.x, hit->normal.y, hit->normal.z},
                         std::max(7, 6 + static_cast<int>(std::log10(1 + glm::length(motion)))));
        else
            printNumbers({1, 0, 0, 0});
    }
}

}  // namespace

void declareSweep(const Arguments& program) {
    const auto flags = std::make_shared<SweepFlags>();
    const Arguments sweep =
        program.command("sweep", "For each line `x0 y0 z0 x1 y1 z1`, print how far a ball gets: `fraction nx ny nz`",
                        [flags] { runSweep(*flags); });
    sweep.number("--radius", "METRES", flags->radius, {0, 1000}, "The ball's radius; 0 is a point (default: 0.25)");
    declareModel(sweep, flags->model);
}

}  // namespace hullwalk
