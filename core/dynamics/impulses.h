#pragma once

#include "core/dynamics/rigid_body.h"
#include "core/geometry/contact_manifold.h"

namespace hullwalk {

/// A body during one step. The default one is the scene, which nothing moves.
struct Motion {
    glm::vec3 velocity{0};
    glm::vec3 spin{0};
    glm::vec3 shift{0};  // m so far
    glm::vec3 turn{0};   // radians so far
    float inverseMass = 0;
    glm::mat3 inverseInertia{0};
    bool falls = false;
    bool touches = false;
    bool swept = false;  // whatever its speed, since it is pressed into the scene

    void push(glm::vec3 impulse, glm::vec3 arm) {
        velocity += inverseMass * impulse;
        spin += inverseInertia * glm::cross(arm, impulse);
    }
};

[[nodiscard]] Motion motionOf(const RigidBody& body);

struct ContactPoint {
    glm::vec3 firstArm;  // from each centre of mass
    glm::vec3 secondArm;
    float gap;          // m, when the step began
    float mass;         // kg, that an impulse along the normal meets
    float sideMass;     // kg; the least that one across it meets
    float push = 0;     // N s along the normal, in a substep
    glm::vec3 drag{0};  // N s across it
};

/// A contact manifold between two bodies, with the impulses that hold it.
struct BodyContact {
    std::uint64_t key = 0;  // the same from step to step
    std::uint32_t first = 0;
    std::uint32_t second = 0;
    glm::vec3 normal{kUp};  // from the first towards the second
    float friction = 0;
    float restitution = 0;
    float rollingArm = 0;  // m; the torque against rolling, over the load
    glm::vec3 rolling{0};  // N m s
    std::array<ContactPoint, 4> all{};
    std::size_t size = 0;

    [[nodiscard]] std::span<ContactPoint> points() { return std::span(all).first(size); }
    [[nodiscard]] std::span<const ContactPoint> points() const { return std::span(all).first(size); }
};

/// A null first body is the scene. The key and the indices are left to the caller.
[[nodiscard]] BodyContact makeContact(const ContactManifold& manifold, const RigidBody* first, const RigidBody& second,
                                      const Motion& firstMotion, const Motion& secondMotion);

/// One contact at work on its two bodies.
class ContactPair {
public:
    ContactPair(BodyContact& contact, Motion& first, Motion& second)
        : contact_(contact), first_(first), second_(second) {}

    /// An impact, if a point closes within `seconds` at over `leastSpeed`. Impacts are taken one at a time, which
    /// can never add energy and passes a blow along a row of balls. Returns whether there was one.
    bool bounce(float seconds, float leastSpeed);

    /// Applies the last substep's impulses again, as a first guess.
    void repeat();

    /// One pass towards the impulses that keep the bodies apart for `seconds`. With `mending`, a stiff spring also
    /// removes overlap; a pass without it then takes back the speed that this gave, so that no energy is added.
    void hold(float seconds, bool mending);

private:
    [[nodiscard]] glm::vec3 velocityAt(const ContactPoint& point) const;
    [[nodiscard]] float gapAt(const ContactPoint& point) const;
    void apply(const ContactPoint& point, glm::vec3 impulse);
    void pushBy(ContactPoint& point, float more);
    void rub(ContactPoint& point);
    void resistRolling();

    BodyContact& contact_;
    Motion& first_;
    Motion& second_;
};

}  // namespace hullwalk
