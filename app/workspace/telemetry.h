#pragma once

#include <array>
#include <deque>

#include "core/motion/obstacle.h"

namespace hullwalk {

/// The last values of a measurement, oldest first from `next`.
struct Series {
    static constexpr std::size_t kLength = 180;

    std::array<float, kLength> values{};
    std::size_t next = 0;
    std::size_t filled = 0;

    void add(double value) {
        values[next] = static_cast<float>(value);
        next = (next + 1) % kLength;
        filled = std::min(filled + 1, kLength);
    }
};

struct LoggedContact {
    double time;  // s since the viewer started
    MoveContact contact;
};

struct RecordedStep {
    double time;  // s since the viewer started
    Probe probe;  // where it began
    glm::vec3 wanted;
    glm::vec3 gone;
    std::vector<VolumeId> candidates;
    MoveContacts contacts;
};

/// What the camera's steps met and cost, for the panels. Steps at rest leave it as it is, so that it can be read.
struct Telemetry {
    static constexpr std::size_t kLogLength = 100;
    static constexpr std::size_t kStepsKept = 600;

    double time = 0;       // s since the viewer started, at the last step
    double touchedAt = 0;  // s; the last moving step that had a contact
    MoveResult move;
    QueryLog queries;
    bool walking = false;
    std::deque<glm::vec3> trail;       // of the eye, the latest first
    std::deque<LoggedContact> log;     // the latest first; one entry for each volume as it is first touched
    std::deque<RecordedStep> steps;    // the latest first
    std::optional<Obstacle> obstacle;  // kept until the camera has moved off, so that it can be read
    glm::vec3 blockedAt{0};

    Series frameMilliseconds;
    Series broadPhaseMicroseconds;
    Series planeMicroseconds;
    Series slideMicroseconds;

    /// `step` needs its time, its probe and its two motions.
    void record(RecordedStep step, const MoveResult& result, const QueryLog& cost, double seconds);

    /// How strongly to mark the last contacts: 1 at first, and then fading to 0 in a few seconds.
    [[nodiscard]] float contactOpacity() const;

    /// Volume ids mean nothing in another world.
    void forgetVolumes();
};

}  // namespace hullwalk
