// The contact solver: sequential impulses (Catto, 2005), with friction and rolling resistance.
#include "core/dynamics/impulses.h"

#include <utility>

namespace hullwalk {
namespace {

// The spring that removes overlap. Much stiffer and it rings; much softer and a stack of ten boxes buckles.
constexpr float kRadiansASubstep = 1.25f;
constexpr float kDamping = 5;
constexpr float kFastestMending = 2;  // m/s

glm::vec3 limited(glm::vec3 vector, float most) {
    const float squared = lengthSquared(vector);
    return squared > most * most ? vector * (most / std::sqrt(squared)) : vector;
}

float inverseEffectiveMass(const Motion& motion, glm::vec3 arm, glm::vec3 direction) {
    const glm::vec3 torque = glm::cross(arm, direction);
    return motion.inverseMass + glm::dot(torque, motion.inverseInertia * torque);
}

}  // namespace

Motion motionOf(const RigidBody& body) {
    const glm::mat3 rotation = glm::mat3_cast(body.orientation);
    const glm::mat3 own = glm::inverse(glm::dmat3(body.solid->inertia)) / static_cast<double>(body.mass);
    return {.velocity = body.velocity,
            .spin = body.spin,
            .inverseMass = 1 / body.mass,
            .inverseInertia = body.driven ? glm::mat3(0) : rotation * own * glm::transpose(rotation),
            .falls = !body.driven};
}

BodyContact makeContact(const ContactManifold& manifold, const RigidBody* first, const RigidBody& second,
                        const Motion& firstMotion, const Motion& secondMotion) {
    const RigidBody& other = first != nullptr ? *first : second;
    BodyContact contact{.normal = manifold.normal,
                        .friction = std::sqrt(other.friction * second.friction),
                        .restitution = std::min(other.restitution, second.restitution),
                        .rollingArm = std::max(other.rolling, second.rolling) *
                                      std::min(other.solid->parts[0].innerRadius, second.solid->parts[0].innerRadius)};
    const glm::vec3 side = perpendicular(manifold.normal);
    const glm::vec3 across = glm::cross(manifold.normal, side);
    for (const auto& [point, gap] : std::span(manifold.points).first(manifold.size)) {
        const glm::vec3 firstArm = point - other.position;
        const glm::vec3 secondArm = point + gap * manifold.normal - second.position;
        const auto inverseMassAlong = [&](glm::vec3 direction) {
            return inverseEffectiveMass(firstMotion, firstArm, direction) +
                   inverseEffectiveMass(secondMotion, secondArm, direction);
        };
        // The larger eigenvalue of the inverse effective mass across the normal: friction that assumes it never
        // overshoots.
        const float mean = 0.5f * (inverseMassAlong(side) + inverseMassAlong(across));
        const float spread =
            std::hypot(inverseMassAlong(side) - mean, inverseMassAlong(std::sqrt(0.5f) * (side + across)) - mean);
        contact.all[contact.size++] = {firstArm, secondArm, gap, 1 / inverseMassAlong(manifold.normal),
                                       1 / (mean + spread)};
    }
    return contact;
}

glm::vec3 ContactPair::velocityAt(const ContactPoint& point) const {
    return second_.velocity + glm::cross(second_.spin, point.secondArm) - first_.velocity -
           glm::cross(first_.spin, point.firstArm);
}

float ContactPair::gapAt(const ContactPoint& point) const {
    return point.gap + glm::dot(contact_.normal, second_.shift + glm::cross(second_.turn, point.secondArm) -
                                                     first_.shift - glm::cross(first_.turn, point.firstArm));
}

void ContactPair::apply(const ContactPoint& point, glm::vec3 impulse) {
    first_.push(-impulse, point.firstArm);
    second_.push(impulse, point.secondArm);
}

void ContactPair::pushBy(ContactPoint& point, float more) {
    more = std::max(more, -point.push);
    point.push += more;
    if (more != 0)
        apply(point, more * contact_.normal);
}

void ContactPair::rub(ContactPoint& point) {
    if (point.push == 0 && point.drag == glm::vec3(0))
        return;
    glm::vec3 wanted = point.drag - point.sideMass * velocityAt(point);
    wanted = limited(wanted - glm::dot(wanted, contact_.normal) * contact_.normal, contact_.friction * point.push);
    apply(point, wanted - std::exchange(point.drag, wanted));
}

void ContactPair::resistRolling() {
    float load = 0;
    for (const ContactPoint& point : contact_.points())
        load += point.push;
    const glm::vec3 spin = second_.spin - first_.spin;
    const glm::mat3 inverseInertia = first_.inverseInertia + second_.inverseInertia;
    const float most = inverseInertia[0][0] + inverseInertia[1][1] + inverseInertia[2][2];
    if (most == 0)
        return;
    const glm::vec3 wanted = limited(contact_.rolling - spin / most, contact_.rollingArm * load);
    const glm::vec3 more = wanted - std::exchange(contact_.rolling, wanted);
    first_.spin -= first_.inverseInertia * more;
    second_.spin += second_.inverseInertia * more;
}

bool ContactPair::bounce(float seconds, float leastSpeed) {
    constexpr int kPasses = 12;  // for a manifold of several points
    float soonest = kInfinity;
    BodyContact blow = contact_;
    blow.size = 0;
    for (const ContactPoint& point : contact_.points()) {
        const float speed = -glm::dot(velocityAt(point), contact_.normal);
        const float gap = std::max(gapAt(point), 0.0f);
        if (gap > std::max(speed, leastSpeed) * seconds)
            continue;
        blow.all[blow.size++] = {point.firstArm, point.secondArm, 0, point.mass, point.sideMass};
        if (speed > leastSpeed)
            soonest = std::min(soonest, gap / speed);
    }
    if (soonest == kInfinity)
        return false;

    const std::array before{first_, second_};
    ContactPair impact(blow, first_, second_);
    const int passes = blow.size > 1 ? kPasses : 1;
    for (int pass = 0; pass < passes; ++pass)
        for (ContactPoint& point : blow.points())
            impact.pushBy(point, -point.mass * glm::dot(velocityAt(point), blow.normal));
    for (ContactPoint& point : blow.points())
        impact.pushBy(point, blow.restitution * point.push);
    for (int pass = 0; pass < passes; ++pass)
        for (ContactPoint& point : blow.points())
            impact.rub(point);

    // The new velocities hold only from the moment of impact.
    first_.shift -= soonest * (first_.velocity - before[0].velocity);
    second_.shift -= soonest * (second_.velocity - before[1].velocity);
    return true;
}

void ContactPair::repeat() {
    for (const ContactPoint& point : contact_.points())
        apply(point, point.push * contact_.normal + point.drag);
    first_.spin -= first_.inverseInertia * contact_.rolling;
    second_.spin += second_.inverseInertia * contact_.rolling;
}

void ContactPair::hold(float seconds, bool mending) {
    // One implicit step of the spring, as in Catto's soft constraints.
    constexpr float kSpring = kRadiansASubstep * (2 * kDamping + kRadiansASubstep);
    constexpr float kGive = 1 / (1 + kSpring);
    constexpr float kMended = kRadiansASubstep / (2 * kDamping + kRadiansASubstep);
    for (ContactPoint& point : contact_.points()) {
        // A point that is only about to close keeps its speed for the impact.
        if (!mending && point.push == 0)
            continue;
        const float gap = gapAt(point);
        const float speed = glm::dot(velocityAt(point), contact_.normal);
        if (gap > 0 || !mending)
            pushBy(point, -point.mass * (speed + std::max(gap, 0.0f) / seconds));
        else
            pushBy(point, -(1 - kGive) * point.mass * (speed + std::max(kMended * gap / seconds, -kFastestMending)) -
                              kGive * point.push);
    }
    // Friction would turn some of the mending into motion that stays.
    if (mending)
        return;
    for (ContactPoint& point : contact_.points())
        rub(point);
    resistRolling();
}

}  // namespace hullwalk
