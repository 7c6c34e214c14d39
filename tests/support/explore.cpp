#include "tests/support/explore.h"

#include <set>

namespace hullwalk::test {

std::vector<glm::vec3> explore(Sweeper& sweeper, const WalkSettings& settings, glm::vec3 eye, float spacing) {
    constexpr int kSteps = 5;
    std::vector states{walkerAt(eye, settings)};
    for (int step = 0; step < 120; ++step)
        (void)walk(sweeper, settings, states[0], {});

    std::set<std::array<long, 3>> seen;
    std::vector<glm::vec3> spots;
    for (std::size_t next = 0; next < states.size(); ++next) {
        spots.push_back(states[next].feet);
        for (int direction = 0; direction < 9; ++direction) {
            WalkState state = states[next];
            const glm::vec3 target =
                (glm::round(state.feet / spacing) + glm::vec3(direction % 3 - 1, 0, direction / 3 - 1)) * spacing;
            const MoveInput input{(target - state.feet) / (kSteps * kStepSeconds)};
            for (int step = 0; step < kSteps && state.grounded; ++step)
                (void)walk(sweeper, settings, state, input);
            const glm::vec3 cell = state.feet / spacing;
            if (state.grounded && seen.insert({std::lround(cell.x), std::lround(cell.y), std::lround(cell.z)}).second)
                states.push_back(state);
        }
    }
    return spots;
}

}  // namespace hullwalk::test
