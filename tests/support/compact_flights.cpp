#include "tests/support/compact_flights.h"

#include <fmt/core.h>

namespace hullwalk::test {

FlightTally bounceBalls(const Reference& surface, const Sweeper& sweeper, const VolumeSettings& settings,
                        glm::vec3 start, std::size_t sweeps, Random& random) {
    const Box around = sweeper.world().bounds().padded(3);
    const float tolerance = settings.tolerance.value_or(kDefaultTolerance);
    FlightTally tally;
    for (glm::vec3 ball = start; tally.sweeps < sweeps; ++tally.sweeps) {
        // A larger ball needs room for the tolerance too: one that starts overlapping a volume is promised less.
        const float larger = settings.clearance * random.between(1, 3);
        const float radius =
            random.chance(0.3f) && surface.clearance({ball}, 2 * (larger + tolerance)) > larger + tolerance
                ? larger
                : settings.clearance;
        const Sweep sweep{{ball, radius}, random.between(0.2f, 6) * random.direction()};
        const std::optional<SweepHit> hit = sweeper.sweep(sweep.probe, sweep.motion);
        const float fraction = hit ? hit->fraction : 1;
        tally.hits += hit ? 1 : 0;
        if (const std::string broken = brokenPromise(surface, sweep, fraction, tolerance); !broken.empty())
            tally.faults.push_back(fmt::format("a {} for a ball of {} from {},{},{} by {},{},{}", broken, radius,
                                               ball.x, ball.y, ball.z, sweep.motion.x, sweep.motion.y, sweep.motion.z));
        if (const glm::vec3 next = ball + random.between(0.5f, 0.99f) * fraction * sweep.motion;
            around.contains({next, next}))
            ball = next;
    }
    return tally;
}

}  // namespace hullwalk::test
