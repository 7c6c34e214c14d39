#include "core/motion/route.h"

namespace hullwalk {
namespace {

/// Between the middle two of four points, for t from 0 to 1.
glm::vec3 catmullRom(const std::array<glm::vec3, 4>& p, float t) {
    const auto knot = [&](std::size_t i) { return std::sqrt(glm::distance(p[i], p[i + 1])); };
    const auto tangent = [&](std::size_t i) {
        return knot(1) * ((p[i] - p[i - 1]) / knot(i - 1) - (p[i + 1] - p[i - 1]) / (knot(i - 1) + knot(i)) +
                          (p[i + 1] - p[i]) / knot(i));
    };
    return glm::mix(p[1], p[2], t * t * (3 - 2 * t)) + t * (1 - t) * ((1 - t) * tangent(1) - t * tangent(2));
}

}  // namespace

RouteCurve::RouteCurve(std::vector<glm::vec3> points, bool closed) {
    constexpr int kSamples = 64;  // between two points
    const auto same = [](glm::vec3 a, glm::vec3 b) { return glm::distance(a, b) < 1e-3f; };
    points.erase(std::unique(points.begin(), points.end(), same), points.end());
    if (closed && points.size() > 1 && same(points.front(), points.back()))
        points.pop_back();
    closed_ = closed && points.size() > 2;
    const std::size_t size = points.size();
    if (size == 0)
        return;
    samples_ = {points[0]};
    distances_ = {0};
    for (std::size_t i = 0; i + (closed_ ? 0 : 1) < size; ++i) {
        std::array p{points[(i + size - 1) % size], points[i], points[(i + 1) % size], points[(i + 2) % size]};
        if (!closed_ && i == 0)
            p[0] = 2.0f * p[1] - p[2];
        if (!closed_ && i + 2 == size)
            p[3] = 2.0f * p[2] - p[1];
        for (int sample = 1; sample <= kSamples; ++sample) {
            const glm::vec3 next = catmullRom(p, static_cast<float>(sample) / kSamples);
            distances_.push_back(distances_.back() + glm::distance(samples_.back(), next));
            samples_.push_back(next);
        }
    }
}

glm::vec3 RouteCurve::at(float distance) const {
    if (samples_.size() < 2)
        return samples_.empty() ? glm::vec3(0) : samples_[0];
    distance = closed_ ? glm::mod(distance, length()) : std::clamp(distance, 0.0f, length());
    const auto after = static_cast<std::size_t>(
        std::upper_bound(distances_.begin() + 1, distances_.end() - 1, distance) - distances_.begin());
    const float share =
        (distance - distances_[after - 1]) / std::max(distances_[after] - distances_[after - 1], 1e-12f);
    return glm::mix(samples_[after - 1], samples_[after], share);
}

void RouteCurve::aim(Camera& camera, float distance) const {
    // Looking from a little behind to a little ahead turns the head before the feet, as people do.
    const float span = std::min(1.2f, 0.1f * length());
    camera.eye = at(distance);
    camera.lookAt(camera.eye + (at(distance + span) - at(distance - 0.4f * span)) * glm::vec3(1, 0.5f, 1));
}

MoveInput steerAlong(const RouteCurve& curve, float distance, glm::vec3 eye, float speed, float seconds) {
    constexpr float kCatchingUp = 1.5f;
    const glm::vec3 velocity = (curve.at(distance) - eye) / seconds;
    const float level = std::hypot(velocity.x, velocity.z);
    const float most = kCatchingUp * speed;
    const float share = std::min(1.0f, most / std::max(level, 1e-9f));
    return {{share * velocity.x, std::clamp(velocity.y, -most, most), share * velocity.z}, seconds};
}

std::vector<RouteStretch> blockedStretches(Sweeper& sweeper, const MoveSettings& settings, const RouteCurve& curve) {
    constexpr float kSpeed = 3;
    constexpr float kMostTrials = 50'000;
    const bool walks = settings.mode == MoveMode::Walk;
    const float stride = std::max(kSpeed * kStepSeconds, curve.length() / kMostTrials);
    std::vector<RouteStretch> stretches;
    Mover mover(curve.at(0));
    for (int trial = 0; static_cast<float>(trial) * stride < curve.length(); ++trial) {
        const float from = static_cast<float>(trial) * stride;
        const float to = std::min(from + stride, curve.length());
        const MoveResult result =
            mover.step(sweeper, settings, steerAlong(curve, to, mover.eye(), kSpeed, stride / kSpeed));
        const glm::vec3 off = result.eye - curve.at(to);
        // A walker's height is the ground's business, as long as it stays on the curve's storey.
        if (std::hypot(off.x, off.z) < 0.01f && std::abs(off.y) < (walks ? settings.walk.height : 0.01f))
            continue;
        if (stretches.empty() || stretches.back().to < from - 2 * settings.walk.radius)
            stretches.push_back({from, to, result.contacts.all().empty() ? kNone : result.contacts.all()[0].volume});
        stretches.back().to = to;
        mover = Mover(curve.at(to));
    }
    return stretches;
}

}  // namespace hullwalk
