#include "app/viewer/vehicle_controller.h"

#include "core/collision/draw.h"

namespace hullwalk {
namespace {

constexpr float kVehicleTurning = 1.6f;  // radians a second

ConvexShape aroundItsCentre(const Solid& solid) {
    std::vector<glm::vec3> points = solid.parts[0].vertices;
    for (glm::vec3& point : points)
        point -= solid.centreOfMass;
    return hullShape(points);
}

}  // namespace

VehicleController::VehicleController(std::shared_ptr<const CollisionWorld> world, std::shared_ptr<const Solid> solid,
                                     std::vector<std::uint32_t> objects, std::span<const std::uint8_t> ignored,
                                     float cameraYaw)
    : world_(std::move(world)),
      solid_(std::move(solid)),
      objects_(std::move(objects)),
      scenery_(*world_),
      vehicle_(sceneryWithout(ignored), aroundItsCentre(*solid_), solid_->centreOfMass),
      firstYaw_(std::round(cameraYaw / (kPi / 2)) * (kPi / 2)) {}

Scenery& VehicleController::sceneryWithout(std::span<const std::uint8_t> ignored) {
    ignored_.assign(ignored.begin(), ignored.end());
    for (const std::uint32_t object : objects_)
        ignored_[object] = 1;
    scenery_.ignore(ignored_);
    return scenery_;
}

Pose VehicleController::pose() const {
    return {vehicle_.pose().outward(-solid_->centreOfMass), vehicle_.pose().rotation};
}

void VehicleController::advance(double seconds, const Steering& steering, std::span<const std::uint8_t> ignored,
                                const CameraController::Ride& ride, CameraController& pilot) {
    Scenery& scenery = sceneryWithout(ignored);
    Camera camera = pilot.exactCamera();
    ride.tour.playing &= steering.push == glm::vec3(0);
    for (unspent_ += std::min(seconds, 0.5); unspent_ >= kStepSeconds; unspent_ -= kStepSeconds) {
        const Pose before = vehicle_.pose();
        camera.yaw -= vehicle_.turned();
        VehicleInput input =
            ride.tour.playing ? follow(ride, pilot.options.settings.mode) : steer(steering, pilot.options);
        // One that has dropped off the scene waits there, to be flown back.
        if (pilot.options.settings.mode == MoveMode::Walk && before.position.y > world_->bounds().low.y)
            input.gravity = pilot.options.settings.walk.gravity;
        vehicle_.step(scenery, input);
        camera.yaw += vehicle_.turned();
        moved_ = before.matrix() != vehicle_.pose().matrix();
    }
    camera.eye = vehicle_.pose().position;
    pilot.place(camera);
    pilot.telemetry.move = {camera.eye, vehicle_.probe(), vehicle_.contacts()};
}

VehicleInput VehicleController::steer(const Steering& steering, MoveOptions options) {
    push_ += 0.15f * (steering.push - push_);
    push_ = steering.push == glm::vec3(0) && glm::length(push_) < 0.03f ? glm::vec3(0) : push_;
    const glm::vec3 ahead = Camera{.yaw = firstYaw_ + vehicle_.turned()}.forward();
    const float rise = options.settings.mode == MoveMode::Fly ? push_.y : 0;
    return {options.speed() * (steering.fast ? 2.5f : 1) * (push_.z * ahead + rise * kUp), -kVehicleTurning * push_.x};
}

VehicleInput VehicleController::follow(const CameraController::Ride& ride, MoveMode mode) const {
    ride.advance();
    Camera along;
    ride.curve.aim(along, ride.tour.distance);
    glm::vec3 velocity = steerAlong(ride.curve, ride.tour.distance, vehicle_.pose().position, 2 * ride.speed).velocity;
    velocity.y = mode == MoveMode::Fly ? velocity.y : 0;
    const float off = std::remainder(along.yaw - firstYaw_ - vehicle_.turned(), 2 * kPi);
    return {velocity, std::clamp(off / kStepSeconds, -2 * kVehicleTurning, 2 * kVehicleTurning)};
}

void VehicleController::draw(DebugDraw& draw, DebugDraw& onTop) const {
    const Pose pose = vehicle_.pose();
    for (const WingedEdge& edge : vehicle_.hull().edges)
        draw.line(pose.outward(edge.from), pose.outward(edge.from + edge.along), {0.36f, 0.68f, 1, 0.8f});
    drawMark(onTop, vehicle_.probe(), 0.12f * solid_->outerRadius, {1, 0.85f, 0.15f, 1});
}

}  // namespace hullwalk
