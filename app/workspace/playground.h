#pragma once

#include "app/workspace/body_options.h"
#include "app/workspace/steering.h"
#include "core/scene/camera.h"

namespace hullwalk {

/// The bodies that move in the viewer's scene, or the swarm.
class Playground {
public:
    /// The bodies stay, at the same places in the world. `shift` takes the old scene's coordinates to the new one's.
    void adopt(std::shared_ptr<const CollisionWorld> world, glm::vec3 shift);
    void clear();

    // The demos, around the world's origin.
    void startSwarm(glm::vec3 origin);
    void startBalls(glm::vec3 origin);

    void throwBall(const Camera& camera, float ahead);
    void stackBoxes(glm::vec3 ground, float half);
    void drop(std::shared_ptr<const Solid> solid, glm::vec3 position);

    /// Puts each body back as it was added.
    void reset();

    /// Takes hold of the first body on the ray, if there is one.
    [[nodiscard]] bool grab(const Ray& ray);
    void dragAlong(const Ray& ray);

    /// With `kick`, the body gets a blow along the ray that took it.
    void release(bool kick);
    [[nodiscard]] bool isHolding() const { return hold_.has_value(); }

    /// What pushes bodies aside: the camera's body, or the vehicle.
    struct Pusher {
        std::shared_ptr<const Solid> solid;
        Pose pose;
    };

    /// Takes fixed steps, and slows down where they cannot keep up. Null pushes nothing.
    void advance(double seconds, bool singleStep, const CollisionFilter& filter, const Pusher& pusher);

    /// Whether the next frame may look different.
    [[nodiscard]] bool isLively() const;

    /// Changes whenever the picture of the bodies does.
    [[nodiscard]] std::uint64_t revision() const { return revision_; }

    /// Where they are shown, which is between the last two steps. The pusher is not among them.
    [[nodiscard]] std::vector<RigidBody> shownBodies() const;
    [[nodiscard]] std::vector<Pose> shownSwarm() const;

    /// Each is null while there is none.
    [[nodiscard]] const Simulation* simulation() const { return added_.empty() ? nullptr : simulation_.get(); }
    [[nodiscard]] std::shared_ptr<const Swarm> swarm() const { return swarm_; }

    BodyOptions options;
    BodyReadout readout;

private:
    struct Hold {
        std::uint32_t body;
        glm::vec3 handle;     // in the solid's frame
        float distance;       // m from the eye
        glm::vec3 direction;  // unit, of the ray
        glm::vec3 target;
    };

    void add(RigidBody body);
    void refill(std::span<const RigidBody> bodies);
    void applyOptions(const CollisionFilter& filter);
    void step(const Pusher& pusher, float share);
    void dropTheLost();
    void read();

    /// How far the picture is from the last step but one to the last.
    [[nodiscard]] float shownShare() const;

    std::shared_ptr<const CollisionWorld> world_;
    std::unique_ptr<Simulation> simulation_;  // its first body is the pusher
    std::vector<RigidBody> added_;
    std::vector<RigidBody> lost_;  // as they were added; they fell off the scene
    std::shared_ptr<Swarm> swarm_;
    glm::vec3 swarmOrigin_{0};
    std::vector<RigidBody> bodiesBefore_;  // a step ago; empty if they have been rearranged since
    std::vector<Pose> swarmBefore_;
    BodyOptions applied_;
    std::optional<Hold> hold_;
    std::uint32_t handled_ = 0;  // the body whose mass the slider sets
    double unspent_ = 0;
    std::uint64_t revision_ = 0;
};

}  // namespace hullwalk
