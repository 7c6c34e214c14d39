#pragma once

#include <ctime>
#include <functional>
#include <string>
#include <vector>

#include "core/base/math.h"
#include "core/base/stopwatch.h"

namespace hullwalk::bench {

struct Result {
    std::string workload;
    std::string scene;
    std::string contender;
    double seconds = kInfinity;

    void keepBest(double other) { seconds = std::min(seconds, other); }
};

/// Takes one workload's results, of which the first is ours.
using Report = std::function<void(const std::vector<Result>&)>;

/// Of the whole process, so that no contender can hide work on another thread.
template <class Job>
double cpuSeconds(Job job) {
    const auto now = [] {
        timespec time{};
        clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &time);
        return static_cast<double>(time.tv_sec) + 1e-9 * static_cast<double>(time.tv_nsec);
    };
    const double start = now();
    job();
    return now() - start;
}

template <class Job>
double wallSeconds(Job job) {
    const Stopwatch watch;
    job();
    return watch.seconds();
}

}  // namespace hullwalk::bench
