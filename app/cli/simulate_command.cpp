#include <fmt/core.h>

#include "app/cli/commands.h"
#include "app/cli/model_flags.h"
#include "app/cli/number_lines.h"
#include "core/dynamics/simulation.h"

namespace hullwalk {
namespace {

struct SimulateFlags {
    ModelFlags model;
    double seconds = 0;
    SimulationSettings settings;
    RigidBody like;
};

void addBalls(Simulation& simulation, const Scene& scene, RigidBody ball) {
    for (NumberLines lines(std::cin, "x y z vx vy vz radius mass restitution"); lines.next();) {
        const std::span<const double> n = lines.numbers();
        try {
            ball.solid = ballSolid(fmt::format("ball {}", simulation.bodies().size() + 1), static_cast<float>(n[6]));
            ball.position = scene.fromWorld({n[0], n[1], n[2]});
            ball.velocity = {n[3], n[4], n[5]};
            ball.mass = static_cast<float>(n[7]);
            ball.restitution = static_cast<float>(n[8]);
            simulation.add(ball);
        } catch (const Error& error) {
            lines.refuse(error.what());
        }
    }
}

void runSimulate(const SimulateFlags& flags) {
    Opened opened(flags.model);
    Simulation simulation(opened.world());
    simulation.scenery().setFilter(opened.visibility().filter);
    addBalls(simulation, opened.scene, flags.like);
    const auto steps = static_cast<std::size_t>(std::ceil(flags.seconds / kStepSeconds * (1 - 1e-6)));
    opened.work([&](Progress& progress) {
        progress.begin("Simulating", steps);
        for (std::size_t step = 0; step < steps; ++step) {
            simulation.step(flags.settings, static_cast<float>(flags.seconds / static_cast<double>(steps)));
            progress.advance(1);
        }
    });
    for (const RigidBody& ball : simulation.bodies()) {
        const glm::dvec3 place = opened.scene.toWorld(ball.position);
        printNumbers({place.x, place.y, place.z, ball.velocity.x, ball.velocity.y, ball.velocity.z});
    }
}

}  // namespace

void declareSimulate(const Arguments& program) {
    const auto flags = std::make_shared<SimulateFlags>();
    const Arguments simulate = program.command(
        "simulate", "For each ball `x y z vx vy vz radius mass restitution`, print `x y z vx vy vz` after a time",
        [flags] { runSimulate(*flags); });
    simulate.required().number("--seconds", "T", flags->seconds, {0, 1e6}, "How long they move");
    simulate.number("--gravity", "G", flags->settings.gravity, {-1000, 1000}, "In m/s², downwards (default: 9.81)");
    simulate.number("--friction", "MU", flags->like.friction, {0, 100}, "Of all contacts (default: 0.5)");
    simulate.number("--rolling", "SHARE", flags->like.rolling, {0, 10},
                    "Rolling resistance, as a share of the load (default: 0.02)");
    declareModel(simulate, flags->model);
}

}  // namespace hullwalk
