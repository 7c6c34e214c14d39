#pragma once

#include "app/viewer/camera_controller.h"
#include "core/base/debug_draw.h"
#include "core/dynamics/rigid_body.h"
#include "core/dynamics/vehicle.h"

namespace hullwalk {

/// Steers a vehicle by the keys or along a route, with the camera on it.
class VehicleController {
public:
    /// The solid is one hull around the objects, where they stand. Its front is the side that the camera looks towards.
    VehicleController(std::shared_ptr<const CollisionWorld> world, std::shared_ptr<const Solid> solid,
                      std::vector<std::uint32_t> objects, std::span<const std::uint8_t> ignored, float cameraYaw);

    /// The pilot must not move by itself meanwhile.
    void advance(double seconds, const Steering& steering, std::span<const std::uint8_t> ignored,
                 const CameraController::Ride& ride, CameraController& pilot);

    [[nodiscard]] const std::shared_ptr<const Solid>& solid() const { return solid_; }
    [[nodiscard]] std::span<const std::uint32_t> objects() const { return objects_; }

    /// From where the objects stood to where they are.
    [[nodiscard]] Pose pose() const;

    [[nodiscard]] bool isMoving() const { return moved_; }

    void draw(DebugDraw& draw, DebugDraw& onTop) const;

private:
    [[nodiscard]] Scenery& sceneryWithout(std::span<const std::uint8_t> ignored);
    [[nodiscard]] VehicleInput steer(const Steering& steering, MoveOptions options);
    [[nodiscard]] VehicleInput follow(const CameraController::Ride& ride, MoveMode mode) const;

    std::shared_ptr<const CollisionWorld> world_;
    std::shared_ptr<const Solid> solid_;
    std::vector<std::uint32_t> objects_;
    std::vector<std::uint8_t> ignored_;  // with its own objects
    Scenery scenery_;
    Vehicle vehicle_;
    float firstYaw_;
    glm::vec3 push_{0};  // the steering, eased
    double unspent_ = 0;
    bool moved_ = true;
};

}  // namespace hullwalk
