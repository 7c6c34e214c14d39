#pragma once

#include <random>
#include <span>

#include "core/base/math.h"

namespace hullwalk {

/// Random numbers that are the same with every C++ library.
class Dice {
public:
    /// In [0, 1).
    [[nodiscard]] float share() { return static_cast<float>(engine_() >> 40U) / (1U << 24U); }
    [[nodiscard]] std::size_t below(std::size_t end) { return (engine_() >> 32U) * end >> 32U; }

    /// Exponentially distributed, with a mean of 1.
    [[nodiscard]] float exponential() { return -std::log(1 - share()); }

    [[nodiscard]] glm::vec3 anyOf(std::span<const glm::vec3> points) { return points[below(points.size())]; }

    [[nodiscard]] glm::vec3 inBall() {
        for (;;)
            if (const glm::vec3 point = 2.0f * glm::vec3{share(), share(), share()} - 1.0f; lengthSquared(point) <= 1)
                return point;
    }

private:
    // Knuth's MMIX constants. Only the high bits are good.
    std::linear_congruential_engine<std::uint64_t, 6364136223846793005U, 1442695040888963407U, 0> engine_;
};

}  // namespace hullwalk
