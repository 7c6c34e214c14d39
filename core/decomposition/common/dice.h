#pragma once

#include <random>

#include "core/base/math.h"

namespace hullwalk {

/// Random numbers that are the same with every C++ library.
class Dice {
public:
    /// In [0, 1).
    [[nodiscard]] float share() { return static_cast<float>(engine_() >> 8U) / (1U << 24U); }
    [[nodiscard]] std::size_t below(std::size_t end) { return engine_() % end; }

    [[nodiscard]] glm::vec3 inBall() {
        for (;;)
            if (const glm::vec3 point = 2.0f * glm::vec3{share(), share(), share()} - 1.0f; lengthSquared(point) <= 1)
                return point;
    }

private:
    std::mt19937 engine_;
};

}  // namespace hullwalk
