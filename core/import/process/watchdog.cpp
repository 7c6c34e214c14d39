#include "core/import/process/watchdog.h"

#include <sys/time.h>

#include <cmath>

namespace hullwalk {
namespace {

constexpr double kBaseSeconds = 15;
constexpr double kSecondsPerByte = 3e-6;

void setAlarm(double seconds) {
    const itimerval timer{
        {}, {static_cast<time_t>(seconds), 1 + static_cast<suseconds_t>(std::fmod(seconds, 1) * 999'000)}};
    setitimer(ITIMER_REAL, &timer, nullptr);
}

double secondsLeft() {
    itimerval timer{};
    getitimer(ITIMER_REAL, &timer);
    return static_cast<double>(timer.it_value.tv_sec) + 1e-6 * static_cast<double>(timer.it_value.tv_usec);
}

}  // namespace

void startWatchdog(std::optional<double> seconds) {
    setAlarm(seconds.value_or(kBaseSeconds));
}

void allowTimeFor(std::uint64_t bytes) {
    if (const double left = secondsLeft(); left > 0)
        setAlarm(left + kSecondsPerByte * static_cast<double>(bytes));
}

void renewTime() {
    if (const double left = secondsLeft(); left > 0 && left < kBaseSeconds - 1)
        setAlarm(kBaseSeconds);
}

}  // namespace hullwalk
