#include "core/dynamics/simulation.h"

#include <numeric>

namespace hullwalk {
namespace {

constexpr int kSubsteps = 8;
constexpr int kImpactPasses = 8;     // in a substep; what still closes after that is only stopped
constexpr float kStillPace = 0.02f;  // m/s
constexpr float kSleepAfter = 0.5f;  // s
constexpr std::uint64_t kSceneKeys = std::uint64_t{1} << 63U;

}  // namespace

std::uint32_t Simulation::add(RigidBody body) {
    checkBody(body);
    body.orientation = glm::normalize(body.orientation);
    bodies_.push_back(std::move(body));
    rests_.emplace_back();
    return count(bodies_) - 1;
}

void Simulation::remove(std::uint32_t body) {
    bodies_.erase(bodies_.begin() + body);
    rests_.assign(bodies_.size(), {});
    contacts_.clear();
    colliders_.clear();
    detector_.detect(colliders_);
}

RigidBody& Simulation::edit(std::uint32_t body) {
    wake(body);
    return bodies_[body];
}

void Simulation::kick(std::uint32_t body, glm::vec3 impulse, glm::vec3 point) {
    RigidBody& kicked = edit(body);
    Motion motion = motionOf(kicked);
    motion.push(impulse, point - kicked.position);
    kicked.velocity = motion.velocity;
    kicked.spin = motion.spin;
}

void Simulation::wakeAll() {
    std::ranges::fill(rests_, Rest());
}

void Simulation::wake(std::uint32_t body) {
    if (const std::uint32_t island = rests_[body].island; island != kNone)
        std::ranges::replace_if(
            rests_, [island](const Rest& rest) { return rest.island == island; }, Rest());
    rests_[body] = {};
}

void Simulation::step(const SimulationSettings& settings, float seconds) {
    // Gravity alone must not make a resting body hop.
    const StepParameters step{seconds, -settings.gravity * kUp,
                              std::max(2.5f * std::abs(settings.gravity) * seconds, 1e-3f)};
    do {
        listColliders(step);
        detector_.detect(colliders_, settings.detector);
    } while (wakeTouched());
    makeContacts();
    solve(step);
    fast_.advance(bodies_, motions_, scenery_, step);
    for (std::uint32_t body = 0; body < bodies_.size(); ++body)
        if (motions_[body].swept && isAsleep(body))
            wake(body);
    if (settings.sleep)
        sendToSleep(step);
}

void Simulation::listColliders(const StepParameters& step) {
    colliders_.clear();
    for (std::uint32_t index = 0; index < bodies_.size(); ++index) {
        const RigidBody& body = bodies_[index];
        // Contacts are made before they close, as far ahead as a slow body gets. A fast one is swept instead.
        const float travel = step.seconds * body.paceOf(body.velocity + step.seconds * step.gravity, body.spin);
        const float margin = body.slop() + (travel <= body.safeStep() || body.driven ? travel : 0);
        const Filter filter{body.layer, body.mask, index,
                            isAsleep(index) || (body.driven && body.velocity == glm::vec3(0))};
        for (const ConvexShape& part : body.solid->parts)
            colliders_.add(part, body.pose(), margin, filter);
    }
}

bool Simulation::wakeTouched() {
    bool woke = false;
    for (const Pair& pair : detector_.pairs()) {
        for (const std::uint32_t collider : {pair.first, pair.second}) {
            if (const std::uint32_t body = colliders_.filters[collider].owner; pair.isContact() && isAsleep(body)) {
                wake(body);
                woke = true;
            }
        }
    }
    return woke;
}

void Simulation::makeContacts() {
    motions_.clear();
    for (std::uint32_t body = 0; body < bodies_.size(); ++body) {
        motions_.push_back(motionOf(bodies_[body]));
        motions_.back().falls &= !isAsleep(body);
    }
    motions_.emplace_back();

    std::swap(contacts_, lastContacts_);
    contacts_.clear();
    contacts_.reserve(lastContacts_.capacity());
    for (const Pair& pair : detector_.pairs())
        if (pair.isContact())
            addContact(contactManifold(colliders_[pair.first], colliders_[pair.second], pair.proximity,
                                       colliders_.margins[pair.first] + colliders_.margins[pair.second]),
                       std::uint64_t{pair.first} << 32U | pair.second, colliders_.filters[pair.first].owner,
                       colliders_.filters[pair.second].owner);
    for (std::uint32_t collider = 0; collider < colliders_.size(); ++collider) {
        const Filter& filter = colliders_.filters[collider];
        if (filter.resting || (filter.mask & kSceneLayer) == 0)
            continue;
        for (const auto& [manifold, volume] :
             scenery_.manifoldsNear(colliders_[collider], colliders_.margins[collider])) {
            addContact(manifold, kSceneKeys | std::uint64_t{collider} << 32U | volume, count(bodies_), filter.owner);
            for (const ContactPoint& point : contacts_.back().points())
                motions_[filter.owner].swept |= point.gap < -2 * bodies_[filter.owner].slop();
        }
    }
}

void Simulation::addContact(const ContactManifold& manifold, std::uint64_t key, std::uint32_t first,
                            std::uint32_t second) {
    BodyContact& contact =
        contacts_.emplace_back(makeContact(manifold, first < bodies_.size() ? &bodies_[first] : nullptr,
                                           bodies_[second], motions_[first], motions_[second]));
    contact.key = key;
    contact.first = first;
    contact.second = second;
    motions_[first].touches = motions_[second].touches = true;

    // Each of the last step's impulses goes to the nearest new point, so that their sum still carries the load.
    const auto last = std::ranges::lower_bound(lastContacts_, key, {}, &BodyContact::key);
    if (last == lastContacts_.end() || last->key != key || glm::dot(last->normal, contact.normal) < 0.9f)
        return;
    contact.rolling = last->rolling;
    for (const ContactPoint& old : last->points()) {
        ContactPoint& heir = *std::ranges::min_element(contact.points(), {}, [&](const ContactPoint& point) {
            return lengthSquared(point.secondArm - old.secondArm);
        });
        heir.push += old.push;
        heir.drag += old.drag - glm::dot(old.drag, contact.normal) * contact.normal;
    }
}

void Simulation::solve(const StepParameters& step) {
    const float substep = step.seconds / kSubsteps;
    const auto pairOf = [&](BodyContact& contact) {
        return ContactPair(contact, motions_[contact.first], motions_[contact.second]);
    };
    for (int taken = 0; taken < kSubsteps; ++taken) {
        for (Motion& motion : motions_)
            motion.velocity += motion.falls ? substep * step.gravity : glm::vec3(0);
        takeImpacts(substep, step.leastBounce);
        for (BodyContact& contact : contacts_)
            pairOf(contact).repeat();
        for (BodyContact& contact : contacts_)
            pairOf(contact).hold(substep, true);
        for (Motion& motion : motions_) {
            // In free flight, the mean velocity of the substep gives the exact parabola.
            const bool flies = motion.falls && !motion.touches;
            motion.shift += substep * (motion.velocity - (flies ? 0.5f * substep * step.gravity : glm::vec3(0)));
            motion.turn += substep * motion.spin;
        }
        for (BodyContact& contact : contacts_)
            pairOf(contact).hold(substep, false);
    }
}

void Simulation::takeImpacts(float seconds, float leastSpeed) {
    bool any = true;
    for (int pass = 0; pass < kImpactPasses && any; ++pass) {
        any = false;
        for (BodyContact& contact : contacts_)
            any |= contact.restitution > 0 &&
                   ContactPair(contact, motions_[contact.first], motions_[contact.second]).bounce(seconds, leastSpeed);
    }
}

std::uint32_t Simulation::islandOf(std::uint32_t body) {
    while (parents_[body] != body)
        body = parents_[body] = parents_[parents_[body]];
    return body;
}

void Simulation::sendToSleep(const StepParameters& step) {
    parents_.resize(bodies_.size());
    std::iota(parents_.begin(), parents_.end(), 0);
    for (const BodyContact& contact : contacts_)
        if (contact.first < bodies_.size() && !bodies_[contact.first].driven && !bodies_[contact.second].driven)
            parents_[islandOf(contact.first)] = islandOf(contact.second);

    islandStill_.assign(bodies_.size(), kInfinity);
    for (std::uint32_t index = 0; index < bodies_.size(); ++index) {
        const RigidBody& body = bodies_[index];
        const float pace = glm::length(body.velocity) + glm::length(body.spin) * body.solid->outerRadius;
        const float moved = glm::length(motions_[index].shift) / step.seconds;
        // Without weight, even the slowest drift goes on.
        const bool held = motions_[index].touches && step.gravity != glm::vec3(0);
        const bool still = !body.driven && std::max(pace, moved) <= (held ? kStillPace : 0);
        rests_[index].still = still ? rests_[index].still + step.seconds : 0;
        islandStill_[islandOf(index)] = std::min(islandStill_[islandOf(index)], rests_[index].still);
    }
    for (std::uint32_t index = 0; index < bodies_.size(); ++index) {
        if (!isAsleep(index) && islandStill_[islandOf(index)] >= kSleepAfter) {
            rests_[index].island = islandOf(index);
            bodies_[index].velocity = bodies_[index].spin = {};
        }
    }
}

std::optional<BodyHit> Simulation::pick(glm::vec3 from, glm::vec3 displacement) const {
    const ConvexShape point = sphereShape(0);
    std::optional<BodyHit> first;
    for (std::uint32_t index = 0; index < bodies_.size(); ++index) {
        const RigidBody& body = bodies_[index];
        const glm::vec3 apart = body.position - from;
        if (body.driven ||
            glm::length(apart - nearestOnSegment(apart, displacement) * displacement) > body.solid->outerRadius)
            continue;
        for (const ConvexShape& part : body.solid->parts)
            if (const std::optional<Impact> impact =
                    timeOfImpact({part, {body.pose()}}, {point, {{from}, displacement}}, 0, body.slop(),
                                 first ? first->fraction : 1))
                first = {index, impact->share};
    }
    return first;
}

Totals Simulation::totals(float gravity) const {
    Totals totals;
    for (std::uint32_t index = 0; index < bodies_.size(); ++index) {
        const RigidBody& body = bodies_[index];
        const double mass = body.driven ? 0 : body.mass;
        const glm::vec3 spin = glm::inverse(body.orientation) * body.spin;
        totals.kinetic += 0.5 * mass * (lengthSquared(body.velocity) + glm::dot(spin, body.solid->inertia * spin));
        totals.potential += mass * gravity * body.position.y;
        totals.momentum += mass * glm::dvec3(body.velocity);
        totals.asleep += isAsleep(index) ? 1 : 0;
    }
    return totals;
}

}  // namespace hullwalk
