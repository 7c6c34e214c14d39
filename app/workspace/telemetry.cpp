#include "app/workspace/telemetry.h"

namespace hullwalk {

void Telemetry::record(RecordedStep step, const MoveResult& result, const QueryLog& cost, double seconds) {
    touchedAt = result.contacts.all().empty() ? touchedAt : time;
    step.candidates.assign(cost.candidates().begin(), cost.candidates().end());
    step.contacts = result.contacts;
    steps.push_front(std::move(step));
    if (steps.size() > kStepsKept)
        steps.pop_back();

    for (const MoveContact& contact : result.contacts.all()) {
        const std::span<const MoveContact> before = move.contacts.all();
        const auto isSame = [&](const MoveContact& other) { return other.volume == contact.volume; };
        if (std::none_of(before.begin(), before.end(), isSame) &&
            (log.empty() || !isSame(log.front().contact) || time > log.front().time + 1))
            log.push_front({time, contact});
    }
    while (log.size() > kLogLength)
        log.pop_back();
    constexpr float kTrailSpacing = 0.25f;
    constexpr std::size_t kTrailLength = 1500;
    if (trail.empty() || glm::distance(trail.front(), result.eye) > kTrailSpacing)
        trail.push_front(result.eye);
    trail.resize(std::min(trail.size(), kTrailLength));
    move = result;
    queries = cost;
    broadPhaseMicroseconds.add(1e6 * (cost.totalSeconds - cost.planeSeconds));
    planeMicroseconds.add(1e6 * cost.planeSeconds);
    slideMicroseconds.add(1e6 * (seconds - cost.totalSeconds));
}

float Telemetry::contactOpacity() const {
    constexpr double kShown = 2;   // s
    constexpr double kFading = 2;  // s
    constexpr double kShades = 8;  // few, since each draws the picture again
    const double left = std::clamp(1 - (time - touchedAt - kShown) / kFading, 0.0, 1.0);
    return log.empty() ? 0 : static_cast<float>(std::ceil(kShades * left) / kShades);
}

void Telemetry::forgetVolumes() {
    move.contacts = {};
    queries = {};
    log.clear();
    steps.clear();
    obstacle.reset();
}

}  // namespace hullwalk
