#pragma once

#include "core/motion/fly.h"
#include "core/motion/walk.h"

namespace hullwalk {

enum class MoveMode : std::uint8_t { Fly, Walk };

/// In the order of MoveMode.
inline constexpr std::array<const char*, 2> kMoveModeNames{"fly", "walk"};

struct MoveSettings {
    MoveMode mode = MoveMode::Fly;
    FlySettings fly;
    WalkSettings walk;

    bool operator==(const MoveSettings&) const = default;
};

/// A camera that flies or walks. Its settings may change between steps.
class Mover {
public:
    explicit Mover(glm::vec3 eye = {}) : eye_(eye) {}

    [[nodiscard]] MoveResult step(Sweeper& sweeper, const MoveSettings& settings, const MoveInput& input) {
        if (settings.mode == MoveMode::Fly)
            walker_.reset();
        else if (!walker_)
            walker_ = walkerAt(eye_, settings.walk);
        const MoveResult result =
            walker_ ? walk(sweeper, settings.walk, *walker_, input) : fly(sweeper, settings.fly, eye_, input);
        eye_ = result.eye;
        return result;
    }

    [[nodiscard]] glm::vec3 eye() const { return eye_; }

    /// Empty unless the last step was a walk.
    [[nodiscard]] const std::optional<WalkState>& walker() const { return walker_; }

private:
    glm::vec3 eye_;
    std::optional<WalkState> walker_;
};

/// Eases the jumps that stairs and crouching give a walker's eye. It is for showing only: the body never lags.
class EyeSmoother {
public:
    void follow(const Mover& before, const Mover& after, const WalkSettings& settings, float seconds) {
        constexpr float kRate = 11;  // 1/s
        if (before.walker() && after.walker() && before.walker()->grounded && after.walker()->grounded)
            lag_ -= after.eye().y - before.eye().y;
        lag_ = std::clamp(lag_ * std::exp(-kRate * seconds), -0.4f * settings.height, 0.4f * settings.height);
        lag_ = std::abs(lag_) < 1e-4f ? 0 : lag_;
    }

    /// m; how far above the true eye to show it.
    [[nodiscard]] float lag() const { return lag_; }

private:
    float lag_ = 0;
};

}  // namespace hullwalk
