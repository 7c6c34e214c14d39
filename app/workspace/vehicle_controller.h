#pragma once

#include "app/workspace/camera_controller.h"
#include "core/base/debug_draw.h"
#include "core/dynamics/rigid_body.h"
#include "core/dynamics/vehicle.h"

namespace hullwalk {

/// Steers a vehicle by the keys or along a route, with the camera on it.
class VehicleController {
public:
    /// The solid is one hull around the objects, where they stand. Its front is the side that the camera looks towards.
    VehicleController(std::shared_ptr<const CollisionWorld> world, std::shared_ptr<const Solid> solid,
                      const ObjectSet& objects, const CollisionFilter& filter, float cameraYaw);

    /// The filter must ignore the vehicle's own objects. The camera must not move by itself meanwhile.
    void advance(double seconds, const Steering& steering, const CollisionFilter& filter, RoutePlayer& player,
                 CameraController& controller);

    [[nodiscard]] const std::shared_ptr<const Solid>& solid() const { return solid_; }
    [[nodiscard]] const ObjectSet& objects() const { return objects_; }

    /// From where the objects stood to where they are shown, which is between the last two steps.
    [[nodiscard]] Pose pose() const;

    [[nodiscard]] bool isMoving() const { return moved_; }

    void draw(DebugDraw& draw, DebugDraw& onTop) const;

private:
    /// Where the hull's centre is, and how far it has turned.
    struct Place {
        glm::vec3 position;
        float turned;

        bool operator==(const Place&) const = default;

        [[nodiscard]] Pose pose() const { return {position, glm::mat3_cast(turnBy(turned * kUp))}; }
    };

    [[nodiscard]] Place exactPlace() const { return {vehicle_.pose().position, vehicle_.turned()}; }
    [[nodiscard]] Place shownPlace() const;
    [[nodiscard]] VehicleInput steer(const Steering& steering, MoveOptions options);
    [[nodiscard]] VehicleInput follow(RoutePlayer& player, MoveMode mode) const;

    std::shared_ptr<const CollisionWorld> world_;
    std::shared_ptr<const Solid> solid_;
    ObjectSet objects_;
    Scenery scenery_;
    Vehicle vehicle_;
    Place before_;  // a step ago
    float firstYaw_;
    glm::vec3 push_{0};  // the steering, eased
    double unspent_ = 0;
    bool moved_ = true;
};

}  // namespace hullwalk
