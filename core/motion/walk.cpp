// A kinematic character controller: a capsule that collides and slides, steps up and down, and crouches.
#include "core/motion/walk.h"

#include <utility>
#include "core/base/tolerances.h"

namespace hullwalk {
namespace {

constexpr float kRimShare = 0.9f;     // of the radius; how far out the rim of the foot can still find support
constexpr float kLeeway = 0.005f;     // m, in comparing heights
constexpr float kLostBelow = 10;      // m under the whole scene
constexpr float kMostStrides = 4096;  // in one step

/// One step of one walker, as named stages.
class Stride {
public:
    Stride(Sweeper& sweeper, const WalkSettings& settings, WalkState& state, MoveContacts& contacts)
        : sweeper_(sweeper),
          settings_(settings),
          state_(state),
          contacts_(contacts),
          levelEnough_(std::cos(glm::radians(settings.slope)) - 1e-4f) {}

    void chooseStance(const MoveInput& input, glm::vec3 wanted) {
        const float drop = settings_.crouchDrop();
        const bool wantsLow = input.crouch || (settings_.autoCrouch && seesLowBeam(wanted));
        if (wantsLow || !state_.crouched)
            state_.crouched = wantsLow;
        else
            state_.crouched = sweeper_.step(skinned(), drop * kUp).has_value();
        if (input.jump && (state_.grounded || state_.wedged) && settings_.jumpHeight > 0) {
            state_.risingSpeed = std::sqrt(2 * settings_.gravity * settings_.jumpHeight);
            state_.grounded = false;
        }
    }

    void take(glm::vec3 wanted, float seconds) {
        const glm::vec3 before = state_.feet;
        if (wanted != glm::vec3(0))
            state_.feet += slide(sweeper_, bodyOf(state_, settings_), wanted, contacts_, levelEnough_);
        if (state_.grounded && glm::dot(state_.feet - before, wanted) < 0.9f * lengthSquared(wanted))
            stepDownEarly(before, wanted);

        const float rise = (state_.risingSpeed - 0.5f * settings_.gravity * seconds) * seconds;
        // Only a walker that was on the ground is drawn down to it; one in the air must get there by falling.
        const float reach = state_.grounded
                                ? settings_.stepHeight + glm::length(wanted) * std::tan(glm::radians(settings_.slope))
                                : -rise;
        const Footing footing = rise <= 0 ? findFooting(reach + kLeeway) : Footing::None;
        if (footing == Footing::NoHeadroom && state_.grounded)
            state_.feet = before;
        state_.grounded = footing != Footing::None;
        state_.wedged = false;
        if (state_.grounded)
            state_.risingSpeed = 0;
        else
            fall(rise, seconds);
    }

private:
    enum class Footing : std::uint8_t { Firm, NoHeadroom, None };

    [[nodiscard]] Probe skinned() const {
        Probe body = bodyOf(state_, settings_);
        body.radius += kSkin;
        return body;
    }

    std::optional<float> treadAhead(glm::vec3 wanted) {
        return groundUnder(kRimShare * settings_.radius * glm::normalize(wanted), 0, settings_.stepHeight + kLeeway);
    }

    /// On the way down a stair with little headroom, the front foot goes to the next tread first, and takes the head
    /// under the edge that it would meet. It mirrors the partial rise on the way up.
    void stepDownEarly(glm::vec3 before, glm::vec3 wanted) {
        const glm::vec3 slid = std::exchange(state_.feet, before);
        const std::optional<float> tread = treadAhead(wanted);
        if (tread && *tread < before.y - kLeeway && stepTo(*tread)) {
            MoveContacts met;
            state_.feet += slide(sweeper_, bodyOf(state_, settings_), wanted, met, levelEnough_);
            if (glm::dot(state_.feet - slid, wanted) > 0.1f * lengthSquared(wanted))
                return;
        }
        state_.feet = slid;
    }

    /// Whether what stops a standing body just ahead, on the next stair if there is one, would let a crouching one
    /// pass.
    bool seesLowBeam(glm::vec3 wanted) {
        if (wanted == glm::vec3(0))
            return false;
        const glm::vec3 ahead = wanted + settings_.radius * glm::normalize(wanted);
        const float stair = groundUnder({}, settings_.radius, kLeeway).value_or(state_.feet.y);
        const float rise = std::min(stair - state_.feet.y, settings_.stepHeight);
        const float drop = std::min(treadAhead(wanted).value_or(state_.feet.y) - state_.feet.y, 0.0f);
        const auto gets = [&](bool crouched) {
            float farthest = 0;
            for (const float by : {rise, drop < -kLeeway ? drop : rise}) {
                const std::optional<SweepHit> hit =
                    sweeper_.step(bodyOf({.feet = state_.feet + by * kUp, .crouched = crouched}, settings_), ahead);
                farthest = std::max(farthest, hit ? hit->fraction : 1);
            }
            return farthest;
        };
        return gets(true) > gets(false) + 0.01f;
    }

    /// The height of ground fit to stand on, from within the body down to `reach` below the feet.
    std::optional<float> groundUnder(glm::vec3 aside, float radius, float reach) {
        const glm::vec3 from = bodyOf(state_, settings_).position + aside;
        const std::optional<SweepHit> hit =
            sweeper_.step({from, radius}, {0, state_.feet.y - reach + radius - from.y, 0});
        if (!hit)
            return std::nullopt;
        if (hit->normal.y > 0.9999f)
            return hit->point.y;
        const glm::vec3 face = touchedFace(sweeper_.world(), *hit, kUp).normal;
        if (face.y < levelEnough_)
            return radius > 0 ? treadBehind(*hit) : std::nullopt;
        // On a slope a ball touches uphill of its centre, and on an edge the edge itself is the step.
        const bool onFace = glm::dot(face, hit->normal) > 0.9999f;
        return hit->point.y - (onFace ? radius * (1 - face.y * face.y) / face.y : 0);
    }

    /// A riser and its tread may be two volumes, and a foot on the edge that they share is given either.
    std::optional<float> treadBehind(const SweepHit& edge) {
        const glm::vec3 inwards = -glm::normalize(glm::vec3(edge.normal.x, 0, edge.normal.z));
        const std::optional<SweepHit> hit =
            sweeper_.step({edge.point + kLeeway * (inwards + kUp), 0}, -2 * kLeeway * kUp);
        return hit && hit->normal.y > 0.9999f ? std::optional(hit->point.y) : std::nullopt;
    }

    /// Raises or lowers the feet to this height. Lowering may stop short, with the body resting on something;
    /// raising only if `partly`.
    bool stepTo(float ground, bool partly = false) {
        const float rise = ground - state_.feet.y;
        const std::optional<SweepHit> hit =
            std::abs(rise) > 1e-4f ? sweeper_.step(skinned(), rise * kUp) : std::nullopt;
        if (hit && rise > 0)
            contacts_.add({*hit, skinned().position + hit->fraction * rise * kUp});
        if (hit && !partly && rise * (1 - hit->fraction) > kLeeway)
            return false;
        state_.feet.y = hit ? state_.feet.y + hit->fraction * rise : ground;
        return true;
    }

    /// The foot finds the next stair early. Beside a cliff or a ledge it meets those instead, and a ray down the
    /// middle decides. Over a gap, an edge or a pipe, the foot's rim may still find the floor.
    Footing findFooting(float reach) {
        const std::optional<float> underFoot = groundUnder({}, kFootShare * settings_.radius, reach);
        bool firm = underFoot && *underFoot <= state_.feet.y + settings_.stepHeight + kLeeway && stepTo(*underFoot);
        const std::optional<float> underMiddle = firm ? std::nullopt : groundUnder({}, 0, reach);
        firm = firm || (underMiddle && stepTo(*underMiddle));
        if (firm) {
            state_.safeSpot = state_.feet;
            return Footing::Firm;
        }

        // Where there is ground but no headroom above it, the body rises as far as it can, for as long as the rear
        // foot reaches the stair below.
        const float ceiling = state_.feet.y + (underMiddle ? kLeeway : settings_.stepHeight);

        constexpr int kRimRays = 8;
        float highest = -kInfinity;
        for (int ray = 0; ray < kRimRays; ++ray) {
            const float angle = 2 * kPi * static_cast<float>(ray) / kRimRays;
            const std::optional<float> ground =
                groundUnder(kRimShare * settings_.radius * glm::vec3(std::cos(angle), 0, std::sin(angle)), 0, reach);
            if (ground && *ground <= ceiling)
                highest = std::max(highest, *ground);
        }
        if (highest > -kInfinity && underMiddle) {
            stepTo(*underMiddle, true);
            return Footing::Firm;
        }
        if (highest > -kInfinity && stepTo(std::min(highest, state_.feet.y)))
            return Footing::Firm;
        return underMiddle ? Footing::NoHeadroom : Footing::None;
    }

    void fall(float rise, float seconds) {
        const glm::vec3 moved = slide(sweeper_, bodyOf(state_, settings_), rise * kUp, contacts_);
        state_.feet += moved;
        state_.risingSpeed -= settings_.gravity * seconds;
        if (moved.y != rise)
            state_.risingSpeed *= std::sqrt(std::clamp(moved.y / rise, 0.0f, 1.0f));
        state_.wedged = rise < 0 && moved.y > 0.05f * rise;
    }

    Sweeper& sweeper_;
    const WalkSettings& settings_;
    WalkState& state_;
    MoveContacts& contacts_;
    float levelEnough_;  // the least y of a normal to stand on
};

}  // namespace

WalkState walkerAt(glm::vec3 eye, const WalkSettings& settings) {
    return {eye - settings.eyeHeight * kUp, eye - settings.eyeHeight * kUp};
}

glm::vec3 eyeOf(const WalkState& state, const WalkSettings& settings) {
    return state.feet + settings.eyeHeight * (state.crouched ? 1 - settings.crouchDrop() / settings.height : 1) * kUp;
}

Probe bodyOf(const WalkState& state, const WalkSettings& settings) {
    // With the skin, a step of exactly the step height would otherwise stop it.
    const float lowerEnd = settings.stepHeight + settings.radius + 2 * kSkin;
    const float upperEnd = settings.height - (state.crouched ? settings.crouchDrop() : 0) - settings.radius;
    return {state.feet + lowerEnd * kUp, settings.radius, std::max(0.0f, upperEnd - lowerEnd) * kUp};
}

MoveResult walk(Sweeper& sweeper, const WalkSettings& settings, WalkState& state, const MoveInput& input) {
    MoveResult result;
    const glm::vec3 wanted = glm::vec3(input.velocity.x, 0, input.velocity.z) * input.seconds;
    // A stride longer than the foot could pass over a stair or a hole.
    const float strides =
        std::clamp(std::ceil(glm::length(wanted) / (kFootShare * settings.radius)), 1.0f, kMostStrides);
    Stride stride(sweeper, settings, state, result.contacts);
    stride.chooseStance(input, wanted);
    for (int taken = 0; static_cast<float>(taken) < strides && input.seconds > 0; ++taken) {
        Box around = bodyOf(state, settings).bounds();
        around.grow(state.feet - (settings.stepHeight + settings.radius) * kUp);
        sweeper.expect(around.padded(glm::length(wanted) / strides + 2 * kSkin));
        stride.take(wanted / strides, input.seconds / strides);
    }
    if (state.feet.y < sweeper.world().bounds().low.y - kLostBelow) {
        state = {state.safeSpot, state.safeSpot};
        result.putBack = true;
    }
    result.eye = eyeOf(state, settings);
    result.probe = bodyOf(state, settings).position;
    return result;
}

}  // namespace hullwalk
