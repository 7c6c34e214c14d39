#include "tests/support/promises.h"

namespace hullwalk::test {

Sweep aimedSweep(Random& random, const Reference& surface, float radius, glm::vec3 axis) {
    constexpr float kOpen = 0.35f;
    for (;;) {
        const Triangle& triangle = surface.triangles()[random.below(surface.triangles().size())];
        const std::array targets{random.on(triangle), triangle[0],
                                 glm::mix(triangle[1], triangle[2], random.between(0, 1))};
        const glm::vec3 target = targets[random.below(3)] - random.between(0, 1) * axis;
        const glm::vec3 away = random.direction();
        const Probe probe{target + away * random.between(0.5f, 4), radius, axis};
        if (surface.clearance(probe, kOpen) < kOpen)
            continue;
        const glm::vec3 aim = target + (random.chance(0.5f) ? glm::vec3(0) : random.inBall(2 * radius + 0.03f));
        return {probe, (aim - probe.position) * random.between(0.9f, 2)};
    }
}

std::string brokenPromise(const Reference& surface, const Sweep& sweep, float fraction, float tolerance) {
    constexpr float kSlack = 2e-4f;
    const float radius = sweep.probe.radius;
    const glm::vec3 travelled = fraction * sweep.motion;
    // A point has leaked if it has touched a triangle at all.
    if (surface.pathClearance(sweep.probe, travelled, radius + kSlack) < std::max(radius - kSlack, 1e-6f))
        return "leak";
    const float reach = radius + tolerance + 2 * kSlack;
    if (fraction < 1 && surface.clearance(sweep.probe.at(sweep.probe.position + travelled), 2 * reach) > reach)
        return "phantom";
    return "";
}

}  // namespace hullwalk::test
