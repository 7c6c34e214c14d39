// Collide and slide. The motion that is left is projected on all the contact planes together.
#include "core/motion/slide.h"

#include "core/base/tolerances.h"

namespace hullwalk {
namespace {

constexpr double kParallel = 1e-8;  // squared sine below which planes have no crease or corner worth the name

/// Among the motions that it is shown, keeps the allowed one nearest to the wanted.
class BestMotion {
public:
    BestMotion(glm::dvec3 wanted, std::span<const MotionLimit> limits) : wanted_(wanted), limits_(limits) {}

    void consider(glm::dvec3 motion) {
        const bool allowed = std::all_of(limits_.begin(), limits_.end(), [&](const MotionLimit& limit) {
            return glm::dot(glm::dvec3(limit.normal), motion) >= limit.least - 0.2 * kLeastApproach;
        });
        if (const double change = lengthSquared(motion - wanted_); allowed && (!best_ || change < bestChange_)) {
            best_ = motion;
            bestChange_ = change;
        }
    }

    /// Considers the point where three planes, each normal · m = offset, meet.
    void considerCorner(const glm::dmat3& normals, glm::dvec3 offsets) {
        if (const double volume = glm::determinant(normals); volume * volume > kParallel * kParallel)
            consider(offsets * glm::inverse(normals));
    }

    [[nodiscard]] std::optional<glm::vec3> best() const { return best_; }

private:
    glm::dvec3 wanted_;
    std::span<const MotionLimit> limits_;
    std::optional<glm::vec3> best_;
    double bestChange_ = 0;
};

/// Only a face can be a ramp. The round of the body on an edge is not one, or it would roll up any ledge.
glm::vec3 asWalkerMeetsIt(const CollisionWorld& world, const Contact& contact, float levelEnough) {
    const glm::vec3 normal = contact.normal;
    const bool ramp = normal.y >= levelEnough && glm::dot(touchedFace(world, contact, normal).normal, normal) > 0.9999f;
    return ramp || std::abs(normal.y) > 0.9999f ? normal : glm::normalize(glm::vec3(normal.x, 0, normal.z));
}

}  // namespace

std::optional<glm::vec3> nearestAllowed(glm::vec3 wanted, std::span<const MotionLimit> limits) {
    const glm::dvec3 aim = wanted;
    BestMotion search(aim, limits);
    search.consider(aim);
    for (std::size_t i = 0; i < limits.size(); ++i) {
        const glm::dvec3 first = limits[i].normal;
        search.consider(aim + first * ((limits[i].least - glm::dot(first, aim)) / lengthSquared(first)));
        for (std::size_t j = 0; j < i; ++j) {
            const glm::dvec3 second = limits[j].normal;
            const glm::dvec3 crease = glm::cross(first, second);
            if (lengthSquared(crease) < kParallel)
                continue;
            const glm::dvec3 along = glm::normalize(crease);
            search.considerCorner({first, second, along}, {limits[i].least, limits[j].least, glm::dot(along, aim)});
            for (std::size_t k = 0; k < j; ++k)
                search.considerCorner({first, second, limits[k].normal},
                                      {limits[i].least, limits[j].least, limits[k].least});
        }
    }
    return search.best();
}

glm::vec3 slide(Sweeper& sweeper, const Probe& body, glm::vec3 wanted, MoveContacts& contacts,
                std::optional<float> levelEnough) {
    const Probe skinned{body.position, body.radius + kSkin, body.axis};
    const float margin = std::max(kSlideMargin, kRelativeResolution * largest(glm::abs(body.position)));
    std::array<MotionLimit, kMaxSlides> touching{};
    std::array<MotionLimit, kMaxSlides> clear{};
    glm::vec3 motion = wanted;
    glm::vec3 best(0);
    for (std::size_t met = 1; met <= kMaxSlides; ++met) {
        const std::optional<SweepHit> hit = sweeper.step(skinned, motion);
        if (!hit)
            return motion;
        const glm::vec3 reached = hit->fraction * motion;
        contacts.add({*hit, body.position + reached});
        if (lengthSquared(wanted - reached) < lengthSquared(wanted - best))
            best = reached;

        const glm::vec3 normal = levelEnough ? asWalkerMeetsIt(sweeper.world(), *hit, *levelEnough) : hit->normal;
        touching[met - 1] = {normal, glm::dot(normal, reached)};
        clear[met - 1] = {normal, touching[met - 1].least + margin};
        // Between walls that are nearly parallel, the margin is only to be had far away, or not at all.
        std::optional<glm::vec3> next = nearestAllowed(wanted, std::span(clear).first(met));
        if (!next || glm::length(wanted - *next) > glm::length(wanted) + 10 * margin)
            next = nearestAllowed(wanted, std::span(touching).first(met));
        if (!next)
            break;
        motion = *next;
    }
    return best;
}

}  // namespace hullwalk
