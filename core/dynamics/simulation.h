#pragma once

#include "core/dynamics/continuous_solver.h"
#include "core/dynamics/detector.h"
#include "core/motion/move.h"

namespace hullwalk {

struct SimulationSettings {
    float gravity = 9.81f;  // m/s², downwards
    bool sleep = true;
    DetectorSettings detector;

    bool operator==(const SimulationSettings&) const = default;
};

/// Of all bodies that are not driven.
struct Totals {
    double kinetic = 0;      // J
    double potential = 0;    // J, above y = 0
    glm::dvec3 momentum{0};  // kg m/s
    std::uint32_t asleep = 0;
};

struct BodyHit {
    std::uint32_t body;
    float fraction;
};

/// Rigid bodies in a scene. A step allocates only if it is busier than any before, or meets a new volume.
class Simulation {
public:
    /// The world must outlive it.
    explicit Simulation(const CollisionWorld& world) : scenery_(world) {}

    /// Returns its index. Throws Error, which names it, if it is not fit to simulate.
    std::uint32_t add(RigidBody body);

    /// Those after it move down by one.
    void remove(std::uint32_t body);

    [[nodiscard]] std::span<const RigidBody> bodies() const { return bodies_; }
    [[nodiscard]] bool isAsleep(std::uint32_t body) const { return rests_[body].island != kNone; }

    /// Wakes it, with all that it rests among. It must stay fit to simulate.
    [[nodiscard]] RigidBody& edit(std::uint32_t body);

    /// N s, at a point in the scene.
    void kick(std::uint32_t body, glm::vec3 impulse, glm::vec3 point);

    /// Call when the scene's flags have changed, since some may have lost their ground.
    void wakeAll();

    /// Longer steps than the default make contacts softer.
    void step(const SimulationSettings& settings, float seconds = kStepSeconds);

    /// The first body on a ray that is not driven.
    [[nodiscard]] std::optional<BodyHit> pick(glm::vec3 from, glm::vec3 displacement) const;

    [[nodiscard]] Totals totals(float gravity) const;
    [[nodiscard]] Scenery& scenery() { return scenery_; }

    // Of the last step. A collider's owner is its body, and a contact whose first is past the bodies is the scene's.
    [[nodiscard]] const Colliders& colliders() const { return colliders_; }
    [[nodiscard]] const Detector& detector() const { return detector_; }
    [[nodiscard]] std::span<const BodyContact> contacts() const { return contacts_; }

private:
    struct Rest {
        float still = 0;               // s for which it has hardly moved
        std::uint32_t island = kNone;  // while it sleeps: the same for all that wake together
    };

    void wake(std::uint32_t body);
    void listColliders(const StepParameters& step);
    [[nodiscard]] bool wakeTouched();
    void makeContacts();
    void addContact(const ContactManifold& manifold, std::uint64_t key, std::uint32_t first, std::uint32_t second);
    void solve(const StepParameters& step);
    void takeImpacts(float seconds, float leastSpeed);
    [[nodiscard]] std::uint32_t islandOf(std::uint32_t body);
    void sendToSleep(const StepParameters& step);

    Scenery scenery_;
    std::vector<RigidBody> bodies_;
    std::vector<Rest> rests_;

    Colliders colliders_;
    Detector detector_;
    std::vector<Motion> motions_;        // one for each body, and the scene's
    std::vector<BodyContact> contacts_;  // in the order of their keys, which puts the scene's last
    std::vector<BodyContact> lastContacts_;
    ContinuousSolver fast_;
    std::vector<std::uint32_t> parents_;
    std::vector<float> islandStill_;
};

}  // namespace hullwalk
