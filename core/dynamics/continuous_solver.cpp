// Continuous collision detection (CCD): fast bodies are swept, and their impacts resolved in the order of time.
#include "core/dynamics/continuous_solver.h"

namespace hullwalk {
namespace {

// A body that has had this many impacts in one step waits there for the next, and keeps its velocity.
constexpr int kMostImpacts = 32;

// What a meeting counts for if it gives no impulse: it is likely to come again at once.
constexpr int kIdleImpacts = 11;

/// A sweep takes a turn as one arc. More than this many radians, and a corner could swing through something unseen.
constexpr float kMostTurn = 0.8f;

}  // namespace

void ContinuousSolver::advance(std::span<RigidBody> bodies, std::span<Motion> motions, Scenery& scenery,
                               const StepParameters& step) {
    bodies_ = bodies;
    motions_ = motions;
    scenery_ = &scenery;
    step_ = step;
    legs_.assign(bodies.size(), {});
    bool anyFast = false;
    for (std::uint32_t body = 0; body < bodies.size(); ++body) {
        if (const float angle = glm::length(motions[body].turn); angle > kMostTurn && !bodies[body].solid->isBall())
            motions[body].turn *= kMostTurn / angle;
        anyFast |= isFast(body);
    }
    if (anyFast)
        predictAll();
    while (!events_.empty()) {
        std::pop_heap(events_.begin(), events_.end());
        const Event event = events_.back();
        events_.pop_back();
        if (event.stamp == stampOf(event.first, event.second))
            play(event);
    }
    for (std::uint32_t body = 0; body < bodies.size(); ++body) {
        moveTo(body, 1);
        bodies[body].velocity = motions[body].velocity;
        bodies[body].spin = motions[body].spin;
        motions[body].swept = legs_[body].impacts > 0;
    }
}

bool ContinuousSolver::isFast(std::uint32_t body) const {
    const Motion& motion = motions_[body];
    return motion.swept || bodies_[body].paceOf(motion.shift, motion.turn) > bodies_[body].safeStep();
}

int ContinuousSolver::stampOf(std::uint32_t first, std::uint32_t second) const {
    return (first == kNone ? 0 : legs_[first].impacts) + legs_[second].impacts;
}

Box ContinuousSolver::sweptBox(std::uint32_t body) const {
    const glm::vec3 start = bodies_[body].position;
    return boundsOf(std::array{start, start + motions_[body].shift}).padded(bodies_[body].solid->outerRadius);
}

Travel ContinuousSolver::travelFrom(std::uint32_t body, float time) const {
    const Solid& solid = *bodies_[body].solid;
    const glm::vec3 turn = solid.isBall() ? glm::vec3(0) : motions_[body].turn;
    const Travel leg{bodies_[body].pose(), motions_[body].shift, turn, solid.centreOfMass};
    const float gone = time > legs_[body].from ? (time - legs_[body].from) / (1 - legs_[body].from) : 0;
    return {leg.at(gone), (1 - gone) * leg.shift, (1 - gone) * turn, leg.pivot};
}

void ContinuousSolver::predictAll() {
    boxes_.clear();
    for (std::uint32_t body = 0; body < bodies_.size(); ++body) {
        boxes_.push_back(sweptBox(body));
        if (isFast(body))
            predictSceneImpact(body, 0);
    }
    pairs_.clear();
    grid_.fill(boxes_);
    grid_.findPairs(0, count(boxes_), pairs_);
    for (const glm::uvec2& pair : pairs_)
        if (isFast(pair.x) || isFast(pair.y))
            predictPairImpact(pair.x, pair.y, 0);
}

void ContinuousSolver::predictSceneImpact(std::uint32_t body, float time) {
    const Solid& solid = *bodies_[body].solid;
    const float slop = bodies_[body].slop();
    const Travel travel = travelFrom(body, time);
    if ((bodies_[body].mask & kSceneLayer) == 0 || (travel.shift == glm::vec3(0) && travel.turn == glm::vec3(0)))
        return;

    // For a ball this is the whole sweep. For the rest, it keeps their heart on its side however they are squeezed.
    const ConvexShape& thickest = solid.parts[0];
    const Probe heart{travel.start.outward(thickest.centre),
                      solid.isBall() ? thickest.rounding - slop : 0.5f * thickest.innerRadius};
    std::optional<SceneryImpact> first;
    std::uint32_t firstPart = 0;
    if (const auto hit = scenery_->sweeper().sweep(heart, travel.at(1).outward(thickest.centre) - heart.position))
        first = {hit->fraction, hit->volume};
    for (std::uint32_t part = 0; part < solid.parts.size() && !solid.isBall(); ++part) {
        if (const auto impact =
                scenery_->firstImpact({solid.parts[part], travel}, -slop, 0.25f * slop, first ? first->share : 1)) {
            first = impact;
            firstPart = part;
        }
    }
    if (first)
        expect({time + first->share * (1 - time), kNone, body, first->volume, firstPart, stampOf(kNone, body)});
}

void ContinuousSolver::predictPairImpact(std::uint32_t first, std::uint32_t second, float time) {
    const RigidBody& a = bodies_[first];
    const RigidBody& b = bodies_[second];
    // What is driven only leans on others, or it would crush them.
    if ((a.layer & b.mask) == 0 || (a.mask & b.layer) == 0 || a.driven || b.driven ||
        std::min(legs_[first].impacts, legs_[second].impacts) >= kMostImpacts)
        return;
    const Travel ofA = travelFrom(first, time);
    const Travel ofB = travelFrom(second, time);
    const glm::vec3 apart = ofB.start.outward(ofB.pivot) - ofA.start.outward(ofA.pivot);
    const glm::vec3 closing = ofA.shift - ofB.shift;
    if (glm::length(apart - nearestOnSegment(apart, closing) * closing) > a.solid->outerRadius + b.solid->outerRadius)
        return;

    const float slop = std::min(a.slop(), b.slop());
    std::optional<Event> earliest;
    for (std::uint32_t i = 0; i < a.solid->parts.size(); ++i)
        for (std::uint32_t j = 0; j < b.solid->parts.size(); ++j)
            if (const auto impact = timeOfImpact({a.solid->parts[i], ofA}, {b.solid->parts[j], ofB}, -slop,
                                                 0.25f * slop, earliest ? earliest->time : 1))
                earliest = {impact->share, first, second, i, j, stampOf(first, second)};
    if (earliest) {
        earliest->time = time + earliest->time * (1 - time);
        expect(*earliest);
    }
}

void ContinuousSolver::expect(const Event& event) {
    events_.push_back(event);
    std::push_heap(events_.begin(), events_.end());
}

void ContinuousSolver::moveTo(std::uint32_t body, float time) {
    Motion& motion = motions_[body];
    Leg& leg = legs_[body];
    if (time <= leg.from)
        return;
    const float gone = (time - leg.from) / (1 - leg.from);
    bodies_[body].position += gone * motion.shift;
    if (motion.turn != glm::vec3(0))
        bodies_[body].orientation = glm::normalize(turnBy(gone * motion.turn) * bodies_[body].orientation);
    leg.from = time;
}

void ContinuousSolver::play(const Event& event) {
    const float left = (1 - event.time) * step_.seconds;
    const bool withScene = event.first == kNone;
    const std::array<std::uint32_t, 2> both{event.second, event.first};
    const std::span<const std::uint32_t> movers = std::span(both).first(withScene ? 1 : 2);
    for (const std::uint32_t body : movers) {
        moveTo(body, event.time);
        // A motion holds the velocity at the step's end, and the impact needs the one at this moment.
        Motion& motion = motions_[body];
        motion.velocity -= motion.falls && !motion.touches ? left * step_.gravity : glm::vec3(0);
        motion.shift = motion.turn = {};
        motion.inverseInertia = motionOf(bodies_[body]).inverseInertia;
    }

    const RigidBody& second = bodies_[event.second];
    const RigidBody* first = withScene ? nullptr : &bodies_[event.first];
    const Pose secondPose = second.pose();
    const Pose firstPose = withScene ? Pose() : first->pose();
    const PlacedShape hit =
        withScene ? scenery_->shape(event.firstPart) : PlacedShape{first->solid->parts[event.firstPart], firstPose};
    const PlacedShape hitter{second.solid->parts[event.secondPart], secondPose};
    const Proximity nearest = proximity(hit, hitter);
    const ContactManifold manifold = contactManifold(hit, hitter, nearest, nearest.gap + second.slop());
    Motion scene;
    Motion& firstMotion = withScene ? scene : motions_[event.first];
    BodyContact contact = makeContact(manifold, first, second, firstMotion, motions_[event.second]);
    for (ContactPoint& point : contact.points())
        point.gap = 0;
    ContactPair pair(contact, firstMotion, motions_[event.second]);
    const bool bounced = pair.bounce(0, step_.leastBounce);
    const bool stays = !bounced || contact.restitution == 0;
    contact.restitution = 0;
    const bool stopped = !bounced && pair.bounce(0, 0);

    for (const std::uint32_t body : movers) {
        motions_[body].touches |= stays;
        setOff(body, bounced || stopped);
    }
    for (const std::uint32_t body : movers) {
        predictSceneImpact(body, event.time);
        for (std::uint32_t other = 0; other < bodies_.size(); ++other)
            if (boxes_[body].overlaps(boxes_[other]) && other != body && other != event.second)
                predictPairImpact(body, other, event.time);
    }
}

void ContinuousSolver::setOff(std::uint32_t body, bool bounced) {
    Motion& motion = motions_[body];
    const float left = (1 - legs_[body].from) * step_.seconds;
    const glm::vec3 gained = motion.falls && !motion.touches ? left * step_.gravity : glm::vec3(0);
    legs_[body].impacts += bounced ? 1 : kIdleImpacts;
    if (legs_[body].impacts < kMostImpacts) {
        motion.shift = left * (motion.velocity + 0.5f * gained);
        motion.turn = left * motion.spin;
        if (const float angle = glm::length(motion.turn); angle > kMostTurn && !bodies_[body].solid->isBall())
            motion.turn *= kMostTurn / angle;
    }
    motion.velocity += gained;
    boxes_[body] = sweptBox(body);
}

}  // namespace hullwalk
