#pragma once

#include "core/dynamics/scenery.h"
#include "core/motion/move.h"

namespace hullwalk {

struct VehicleInput {
    glm::vec3 velocity{0};  // m/s
    float turning = 0;      // radians a second, anticlockwise from above
    float gravity = 0;      // m/s²; with any, it keeps to the ground
    float seconds = kStepSeconds;
};

/// A convex hull that is steered through a scene. It stays upright, slides along what it meets, and turns only where
/// its corners have room.
class Vehicle {
public:
    /// The hull's origin is the point that it turns about. It is lifted out of any volumes that it starts in.
    Vehicle(Scenery& scenery, ConvexShape hull, glm::vec3 position);

    void step(Scenery& scenery, const VehicleInput& input);

    [[nodiscard]] const ConvexShape& hull() const { return hull_; }
    [[nodiscard]] Pose pose() const { return {position_, glm::mat3_cast(turnBy(turned_ * kUp))}; }

    /// Radians since it began.
    [[nodiscard]] float turned() const { return turned_; }

    /// Its support point along the last motion.
    [[nodiscard]] glm::vec3 probe() const;

    /// What it leaned on in the last step.
    [[nodiscard]] const MoveContacts& contacts() const { return contacts_; }

private:
    [[nodiscard]] float leastGap(Scenery& scenery) const;
    void turn(Scenery& scenery, float angle);
    void slideBy(Scenery& scenery, glm::vec3 wanted);
    void fall(Scenery& scenery, const VehicleInput& input);

    ConvexShape hull_;
    glm::vec3 position_;
    float turned_ = 0;
    float fallingSpeed_ = 0;
    glm::vec3 direction_{0, 0, -1};
    MoveContacts contacts_;
};

}  // namespace hullwalk
