#include "app/viewer/pilot.h"

#include <fmt/core.h>

#include <utility>

#include "core/base/stopwatch.h"
#include "core/navigation/start.h"

namespace hullwalk {
namespace {

constexpr float kEasing = 0.22f;  // of the way to the wanted velocity, each step
constexpr float kFastFactor = 3.5f;
constexpr double kLongestFrame = 0.5;  // s; after a longer stall the camera does not catch up

}  // namespace

void Pilot::traceTo(const std::filesystem::path& file) {
    trace_.open(file);
    if (!(trace_ << "time,x,y,z,contacts\n" << std::flush))
        throw SaveError(file, "check that its folder exists and may be written to");
}

void Pilot::place(const Camera& camera) {
    camera_ = camera;
    before_ = telemetry.move.probe = camera.eye;
    velocity_ = {};
    telemetry.move.contacts = {};
}

void Pilot::free(const Sweeper& sweeper) {
    const float radius = options.fly.radius;
    if (const std::optional<glm::vec3> spot = nearestFreeSpot(sweeper, {camera_.eye, radius}, 16 * radius))
        before_ = camera_.eye = *spot;
}

void Pilot::advance(double seconds, const Steering& steering, const Preferences& preferences, const Scene& scene,
                    Sweeper& sweeper) {
    const glm::vec2 turn = -glm::radians(preferences.sensitivity) * steering.look;
    camera_.turn(turn.x, preferences.invertLook ? -turn.y : turn.y);
    camera_.fieldOfView = glm::radians(preferences.degrees);
    // Between the two faces of a hollow wall, every way would lead deeper into one of them.
    if (!std::exchange(collided_, options.collide) && options.collide)
        free(sweeper);

    const glm::vec3 way = glm::mat3(camera_.right(), kUp, camera_.forward()) * steering.push;
    const glm::vec3 wanted = way / std::max(1.0f, glm::length(way)) * options.speed * (steering.fast ? kFastFactor : 1);
    for (unspent_ += std::min(seconds, kLongestFrame); unspent_ >= kStepSeconds; unspent_ -= kStepSeconds) {
        step(wanted, sweeper);
        if (trace_.is_open()) {
            const glm::dvec3 eye = scene.toWorld(camera_.eye);
            trace_ << fmt::format("{:.4f},{:.4f},{:.4f},{:.4f},{}\n", time_, eye.x, eye.y, eye.z,
                                  velocity_ == glm::vec3(0) ? 0 : telemetry.move.contacts.all().size());
        }
    }
    if (trace_.is_open() && !trace_.flush()) {
        trace_.close();
        throw Error("cannot write the trace any further; is the disk full?");
    }
}

void Pilot::step(glm::vec3 wanted, Sweeper& sweeper) {
    time_ += kStepSeconds;
    before_ = camera_.eye;
    velocity_ += kEasing * (wanted - velocity_);
    if (wanted == glm::vec3(0) && glm::length(velocity_) < 0.03f * options.speed) {
        velocity_ = {};
        return;
    }
    const MoveInput input{velocity_};
    MoveResult result{camera_.eye + input.velocity * input.seconds};
    result.probe = result.eye;
    QueryLog cost;
    const Stopwatch watch;
    if (options.collide) {
        sweeper.logTo(&cost);
        result = fly(sweeper, options.fly, camera_.eye, input);
        sweeper.logTo(nullptr);
    }
    telemetry.record(time_, result, cost, watch.seconds());
    camera_.eye = result.eye;
}

Camera Pilot::camera() const {
    Camera shown = camera_;
    shown.eye = before_ + (camera_.eye - before_) * static_cast<float>(unspent_ / kStepSeconds);
    return shown;
}

float speedFor(const Box& scene) {
    const float size = std::max(scene.diagonal(), 1e-3f);
    return std::min(0.35f * size, 0.55f * std::sqrt(size));
}

}  // namespace hullwalk
