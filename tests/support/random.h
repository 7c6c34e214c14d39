#pragma once

#include <random>

#include "core/geometry/box.h"

namespace hullwalk::test {

/// The same numbers for the same seed, with any standard library.
class Random {
public:
    explicit Random(int seed) : engine_(static_cast<unsigned>(seed)) {}

    float between(float low, float high) {
        return low + (high - low) * static_cast<float>(engine_() >> 8U) / 16777216.0f;
    }
    std::size_t below(std::size_t end) { return engine_() % end; }
    bool chance(float share) { return between(0, 1) < share; }

    glm::vec3 in(const Box& box) {
        return {between(box.low.x, box.high.x), between(box.low.y, box.high.y), between(box.low.z, box.high.z)};
    }

    glm::vec3 inBall(float radius) {
        for (;;)
            if (const glm::vec3 point = in({glm::vec3(-1), glm::vec3(1)});
                lengthSquared(point) <= 1 && lengthSquared(point) > 1e-4f)
                return radius * point;
    }

    glm::vec3 direction() { return glm::normalize(inBall(1)); }

    glm::mat3 rotation() {
        const glm::vec3 x = direction();
        const glm::vec3 y = glm::normalize(glm::cross(x, direction()));
        return {x, y, glm::cross(x, y)};
    }

    /// A point of the triangle.
    glm::vec3 on(const std::array<glm::vec3, 3>& corners) {
        const float across = between(0, 1);
        return glm::mix(corners[0], glm::mix(corners[1], corners[2], across), std::sqrt(between(0, 1)));
    }

private:
    std::mt19937 engine_;
};

}  // namespace hullwalk::test
