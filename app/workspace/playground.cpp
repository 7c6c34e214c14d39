#include "app/workspace/playground.h"

#include <utility>

#include "core/base/debug_draw.h"
#include "core/base/stopwatch.h"

namespace hullwalk {
namespace {

constexpr std::uint32_t kSwarmShapes = 48;  // few enough to draw instanced
constexpr double kStepBudget = 0.04;        // s of a frame
constexpr float kPusherMass = 80;           // kg
constexpr float kFastestPush = 15;          // m/s; anything faster was a jump to another place
constexpr float kLostBeyond = 50;           // m from the whole scene

}  // namespace

void Playground::adopt(std::shared_ptr<const CollisionWorld> world, glm::vec3 shift) {
    std::vector<RigidBody> bodies;
    if (simulation_)
        bodies.assign(simulation_->bodies().begin() + 1, simulation_->bodies().end());
    for (std::vector<RigidBody>* list : {&bodies, &added_, &lost_})
        for (RigidBody& body : *list)
            body.position += shift;
    world_ = std::move(world);
    refill(bodies);
}

void Playground::refill(std::span<const RigidBody> bodies) {
    simulation_ = std::make_unique<Simulation>(*world_);
    simulation_->add({.solid = ballSolid("you", 0.01f),
                      .mass = kPusherMass,
                      .restitution = 0,
                      .friction = 0.1f,
                      .mask = 0,
                      .driven = true});
    for (const RigidBody& body : bodies)
        simulation_->add(body);
    bodiesBefore_.clear();
    hold_.reset();
    handled_ = 0;
    applied_.restitution = -1;  // so that the sliders are applied anew
    readout.energy = readout.kinetic = readout.momentum = {};
    read();
}

void Playground::clear() {
    added_.clear();
    lost_.clear();
    swarm_.reset();
    refill({});
}

void Playground::reset() {
    std::ranges::move(std::exchange(lost_, {}), std::back_inserter(added_));
    refill(added_);
    if (swarm_)
        startSwarm(swarmOrigin_);
}

void Playground::startSwarm(glm::vec3 origin) {
    swarmOrigin_ = origin;
    swarm_ = std::make_shared<Swarm>(options.swarmSize, kSwarmShapes, origin);
    swarm_->step(options.simulation.detector);
    swarmBefore_.clear();
    read();
}

void Playground::startBalls(glm::vec3 origin) {
    stackBoxes(origin + glm::vec3(1.5f, 0, -0.5f), 0.14f);
    const std::array balls{ballSolid("ball", 0.12f), ballSolid("ball", 0.15f), ballSolid("ball", 0.19f)};
    for (int index = 0; index < 150; ++index) {
        const glm::vec3 place = glm::ivec3(index % 5, index / 10, index / 5 % 2);
        const glm::vec3 stagger = 0.12f * glm::vec3(distinctInk(static_cast<std::uint32_t>(index)));
        add({.solid = balls[static_cast<std::size_t>(index % 3)],
             .position = origin + stagger +
                         (index < 100 ? glm::vec3(-3.6f, 3, -5.6f) + place * glm::vec3(0.75f, 0.8f, 0.5f)
                                      : glm::vec3(2.5f, -6, -3.8f) + place * glm::vec3(0.48f, 0.8f, 0.5f))});
    }
}

void Playground::add(RigidBody body) {
    body.mass = options.mass;
    body.restitution = options.restitution;
    body.friction = options.friction;
    handled_ = simulation_->add(body);
    added_.push_back(body);
    read();
}

void Playground::throwBall(const Camera& camera, float ahead) {
    const glm::vec3 displacement = (ahead + 1.2f * options.radius) * camera.forward();
    const std::optional<SweepHit> hit =
        simulation_->scenery().sweeper().sweep({camera.eye, options.radius}, displacement);
    add({.solid = ballSolid("ball", options.radius),
         .position = camera.eye + (hit ? hit->fraction : 1) * displacement,
         .velocity = options.speed * camera.forward()});
}

void Playground::stackBoxes(glm::vec3 ground, float half) {
    const std::shared_ptr<const Solid> box = boxSolid("box", glm::vec3(half));
    for (int level = 0; level < 10; ++level)
        add({box, ground + 1.002f * half * static_cast<float>(2 * level + 1) * kUp,
             turnBy(0.08f * static_cast<float>(level) * kUp)});
}

void Playground::drop(std::shared_ptr<const Solid> solid, glm::vec3 position) {
    add({std::move(solid), position});
}

bool Playground::grab(const Ray& ray) {
    const std::optional<BodyHit> hit = simulation_ ? simulation_->pick(ray.from, ray.displacement) : std::nullopt;
    if (!hit)
        return false;
    const glm::vec3 point = ray.from + hit->fraction * ray.displacement;
    const RigidBody& body = simulation_->bodies()[hit->body];
    hold_ = {hit->body, body.pose().inward(point), glm::distance(point, ray.from), glm::normalize(ray.displacement),
             point};
    handled_ = hit->body;
    applied_.mass = options.mass = body.mass;
    return true;
}

void Playground::dragAlong(const Ray& ray) {
    if (hold_)
        hold_->target = ray.from + hold_->distance * glm::normalize(ray.displacement);
}

void Playground::release(bool kick) {
    // The blow is the same for all, so that a heavy body takes it more calmly; only the lightest are spared some.
    if (hold_ && kick) {
        const RigidBody& body = simulation_->bodies()[hold_->body];
        simulation_->kick(hold_->body,
                          0.5f * options.speed * std::min(1.0f, 3 * body.mass) * (hold_->direction + 0.3f * kUp),
                          body.pose().outward(hold_->handle));
        read();
    }
    hold_.reset();
}

void Playground::applyOptions(const CollisionFilter& filter) {
    if (filter != simulation_->scenery().sweeper().filter() ||
        options.simulation.gravity != applied_.simulation.gravity)
        simulation_->wakeAll();
    simulation_->scenery().setFilter(filter);
    if (options.restitution != applied_.restitution || options.friction != applied_.friction) {
        for (std::uint32_t body = 1; body < simulation_->bodies().size(); ++body) {
            simulation_->edit(body).restitution = options.restitution;
            simulation_->edit(body).friction = options.friction;
        }
    }
    if (options.mass != applied_.mass && handled_ > 0)
        added_[handled_ - 1].mass = simulation_->edit(handled_).mass = options.mass;
    if (swarm_ && swarm_->colliders().size() != static_cast<std::uint32_t>(options.swarmSize))
        startSwarm(swarmOrigin_);
    applied_ = options;
}

void Playground::advance(double seconds, bool singleStep, const CollisionFilter& filter, const Pusher& pusher) {
    applyOptions(filter);
    if (!swarm_ && added_.empty())
        return;
    unspent_ = options.paused ? (singleStep ? kStepSeconds : 0) : std::min(unspent_ + seconds, 0.25);
    revision_ += isLively() ? 1 : 0;
    const Stopwatch frame;
    for (auto due = static_cast<int>(unspent_ / kStepSeconds); due > 0; --due) {
        unspent_ -= kStepSeconds;
        if (frame.seconds() < kStepBudget)
            step(pusher, 1 / static_cast<float>(due));
    }
}

void Playground::step(const Pusher& pusher, float share) {
    RigidBody& you = simulation_->edit(0);
    you.solid = pusher.solid ? pusher.solid : you.solid;
    you.mask = pusher.solid ? ~kSceneLayer : 0;
    you.orientation = glm::quat_cast(pusher.pose.rotation);
    const glm::vec3 target = pusher.pose.outward(you.solid->centreOfMass);
    you.velocity = share * (target - you.position) / kStepSeconds;
    if (const float speed = glm::length(you.velocity); speed > kFastestPush || speed < 1e-3f) {
        you.position = target;
        you.velocity = {};
    }
    const glm::vec3 arrival = you.position + kStepSeconds * you.velocity;
    if (hold_) {
        RigidBody& held = simulation_->edit(hold_->body);
        held.velocity = 12.0f * (hold_->target - held.pose().outward(hold_->handle));
        held.spin *= 0.8f;
    }

    const std::uint32_t asleep = readout.totals.asleep;
    bodiesBefore_.assign(simulation_->bodies().begin() + 1, simulation_->bodies().end());
    if (swarm_)
        swarmBefore_ = swarm_->colliders().poses;
    const Stopwatch watch;
    if (swarm_)
        swarm_->step(options.simulation.detector);
    simulation_->step(options.simulation);
    simulation_->edit(0).position = arrival;
    if (!swarm_ && asleep == added_.size() && simulation_->totals(0).asleep == asleep)
        return;
    readout.stepSeconds = watch.seconds();
    dropTheLost();
    read();
    readout.energy.add(readout.totals.kinetic + readout.totals.potential);
    readout.kinetic.add(readout.totals.kinetic);
    readout.momentum.add(glm::length(readout.totals.momentum));
}

void Playground::dropTheLost() {
    const Box& scene = world_->bounds();
    const Box kept = scene.padded(kLostBeyond + scene.diagonal());
    for (std::uint32_t body = count(added_); body > 0; --body) {
        if (const glm::vec3 place = simulation_->bodies()[body].position; !kept.contains({place, place})) {
            simulation_->remove(body);
            bodiesBefore_.clear();
            lost_.push_back(added_[body - 1]);
            added_.erase(added_.begin() + body - 1);
            hold_.reset();
            handled_ = 0;
        }
    }
}

void Playground::read() {
    ++revision_;
    readout.isSwarm = swarm_ != nullptr;
    readout.bodies = added_.size();
    readout.colliders = (swarm_ ? swarm_->colliders() : simulation_->colliders()).size();
    readout.detector = readout.colliders == 0 ? nullptr : &(swarm_ ? swarm_->detector() : simulation_->detector());
    readout.totals = simulation_->totals(options.simulation.gravity);
}

bool Playground::isLively() const {
    return !options.paused && (swarm_ || hold_ || readout.totals.asleep < added_.size());
}

float Playground::shownShare() const {
    return isLively() ? std::clamp(static_cast<float>(unspent_ / kStepSeconds), 0.0f, 1.0f) : 1;
}

std::vector<RigidBody> Playground::shownBodies() const {
    if (added_.empty())
        return {};
    std::vector shown(simulation_->bodies().begin() + 1, simulation_->bodies().end());
    const float share = shownShare();
    for (std::size_t body = 0; body < bodiesBefore_.size(); ++body) {
        shown[body].position = glm::mix(bodiesBefore_[body].position, shown[body].position, share);
        shown[body].orientation = glm::slerp(bodiesBefore_[body].orientation, shown[body].orientation, share);
    }
    return shown;
}

std::vector<Pose> Playground::shownSwarm() const {
    std::vector<Pose> shown = swarm_ ? swarm_->colliders().poses : std::vector<Pose>();
    const float share = shownShare();
    // A step turns a hull by about 0.01 rad, so the matrices can be blended as they are.
    for (std::size_t hull = 0; hull < std::min(shown.size(), swarmBefore_.size()); ++hull)
        shown[hull] = {glm::mix(swarmBefore_[hull].position, shown[hull].position, share),
                       (1 - share) * swarmBefore_[hull].rotation + share * shown[hull].rotation};
    return shown;
}

}  // namespace hullwalk
