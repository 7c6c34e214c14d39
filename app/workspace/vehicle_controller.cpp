#include "app/workspace/vehicle_controller.h"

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
                                     const ObjectSet& objects, const CollisionFilter& filter, float cameraYaw)
    : world_(std::move(world)),
      solid_(std::move(solid)),
      objects_(objects),
      scenery_(*world_, filter.alsoIgnoring(objects)),
      vehicle_(scenery_, aroundItsCentre(*solid_), solid_->centreOfMass),
      before_(exactPlace()),
      firstYaw_(std::round(cameraYaw / (kPi / 2)) * (kPi / 2)) {}

VehicleController::Place VehicleController::shownPlace() const {
    const auto share = static_cast<float>(unspent_ / kStepSeconds);
    const Place now = exactPlace();
    return {before_.position + share * (now.position - before_.position),
            before_.turned + share * (now.turned - before_.turned)};
}

Pose VehicleController::pose() const {
    const Pose centre = shownPlace().pose();
    return {centre.outward(-solid_->centreOfMass), centre.rotation};
}

void VehicleController::advance(double seconds, const Steering& steering, const CollisionFilter& filter,
                                RoutePlayer& player, CameraController& controller) {
    scenery_.setFilter(filter);
    const MoveOptions& options = controller.options;
    const Place shown = shownPlace();
    if (steering.push != glm::vec3(0))
        player.pause();
    for (unspent_ += std::min(seconds, 0.5); unspent_ >= kStepSeconds; unspent_ -= kStepSeconds) {
        before_ = exactPlace();
        VehicleInput input = player.isPlaying() ? follow(player, options.settings.mode) : steer(steering, options);
        // One that has dropped off the scene waits there, to be flown back.
        if (options.settings.mode == MoveMode::Walk && before_.position.y > world_->bounds().low.y)
            input.gravity = options.settings.walk.gravity;
        vehicle_.step(scenery_, input);
    }
    moved_ = shown != shownPlace() || before_ != exactPlace();
    Camera camera = controller.exactCamera();
    camera.eye = shownPlace().position;
    camera.yaw += shownPlace().turned - shown.turned;
    controller.place(camera);
    controller.telemetry.move = {camera.eye, vehicle_.probe(), vehicle_.contacts()};
}

VehicleInput VehicleController::steer(const Steering& steering, MoveOptions options) {
    push_ += 0.15f * (steering.push - push_);
    push_ = steering.push == glm::vec3(0) && glm::length(push_) < 0.03f ? glm::vec3(0) : push_;
    const glm::vec3 ahead = Camera{.yaw = firstYaw_ + vehicle_.turned()}.forward();
    const float rise = options.settings.mode == MoveMode::Fly ? push_.y : 0;
    return {options.speed() * (steering.fast ? 2.5f : 1) * (push_.z * ahead + rise * kUp), -kVehicleTurning * push_.x};
}

VehicleInput VehicleController::follow(RoutePlayer& player, MoveMode mode) const {
    glm::vec3 velocity = player.step(vehicle_.pose().position, kStepSeconds, 2).velocity;
    Camera along;
    player.aim(along);
    velocity.y = mode == MoveMode::Fly ? velocity.y : 0;
    const float off = std::remainder(along.yaw - firstYaw_ - vehicle_.turned(), 2 * kPi);
    return {velocity, std::clamp(off / kStepSeconds, -2 * kVehicleTurning, 2 * kVehicleTurning)};
}

void VehicleController::draw(DebugDraw& draw, DebugDraw& onTop) const {
    const Pose pose = shownPlace().pose();
    for (const WingedEdge& edge : vehicle_.hull().edges)
        draw.line(pose.outward(edge.from), pose.outward(edge.from + edge.along), {0.36f, 0.68f, 1, 0.8f});
    drawMark(onTop, vehicle_.probe(), 0.12f * solid_->outerRadius, {1, 0.85f, 0.15f, 1});
}

}  // namespace hullwalk
