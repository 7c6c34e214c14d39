#pragma once

#include "core/dynamics/impulses.h"
#include "core/dynamics/scenery.h"
#include "core/spatial/grid.h"

namespace hullwalk {

struct StepParameters {
    float seconds;
    glm::vec3 gravity;  // m/s²
    float leastBounce;  // m/s; a slower impact only stops
};

/// Takes bodies along their motions of one step. Those that could pass through something are swept, against the scene
/// and all others, and their impacts are played in the order of time.
class ContinuousSolver {
public:
    /// Sets each body's place and velocity. One that had an impact is marked in its motion as swept.
    void advance(std::span<RigidBody> bodies, std::span<Motion> motions, Scenery& scenery, const StepParameters& step);

private:
    /// What is left of a body's way: its motion's shift and turn, from `from` to the step's end.
    struct Leg {
        float from = 0;  // a share of the step
        int impacts = 0;
    };

    struct Event {
        float time;           // a share of the step
        std::uint32_t first;  // kNone for the scene
        std::uint32_t second;
        std::uint32_t firstPart;  // or the volume
        std::uint32_t secondPart;
        int stamp;  // the sum of their impacts when it was predicted; any later one makes it void

        [[nodiscard]] bool operator<(const Event& other) const { return time > other.time; }
    };

    [[nodiscard]] bool isFast(std::uint32_t body) const;
    [[nodiscard]] int stampOf(std::uint32_t first, std::uint32_t second) const;
    [[nodiscard]] Box sweptBox(std::uint32_t body) const;
    [[nodiscard]] Travel travelFrom(std::uint32_t body, float time) const;
    void predictAll();
    void predictSceneImpact(std::uint32_t body, float time);
    void predictPairImpact(std::uint32_t first, std::uint32_t second, float time);
    void expect(const Event& event);
    void moveTo(std::uint32_t body, float time);
    void play(const Event& event);
    void setOff(std::uint32_t body, bool bounced);

    std::span<RigidBody> bodies_;
    std::span<Motion> motions_;
    Scenery* scenery_ = nullptr;
    StepParameters step_{};
    std::vector<Leg> legs_;
    std::vector<Box> boxes_;
    Grid grid_;
    std::vector<glm::uvec2> pairs_;
    std::vector<Event> events_;  // a heap, with the earliest on top
};

}  // namespace hullwalk
