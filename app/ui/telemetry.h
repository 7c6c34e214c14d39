#pragma once

#include <array>
#include <deque>

#include "core/motion/move.h"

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

/// What the camera's steps met and cost, for the panels. Steps at rest leave it as it is, so that it can be read.
struct Telemetry {
    static constexpr std::size_t kLogLength = 100;

    MoveResult move;
    QueryLog queries;
    bool walking = false;
    std::deque<glm::vec3> trail;    // of the eye, the latest first
    std::deque<LoggedContact> log;  // the latest first; one entry for each volume as it is first touched

    Series frameMilliseconds;
    Series octreeMicroseconds;
    Series planeMicroseconds;
    Series slideMicroseconds;

    void record(double time, const MoveResult& result, const QueryLog& cost, double seconds);

    /// Volume ids mean nothing in another world.
    void forgetVolumes();
};

}  // namespace hullwalk
