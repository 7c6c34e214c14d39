#include "core/motion/obstacle.h"

namespace hullwalk {
namespace {

using Kind = Obstacle::Kind;

constexpr float kJustBeyond = 0.01f;  // m past a contact, to look at what is there
constexpr float kUprightFace = 0.1f;  // the y of a normal; a face that is any steeper is a wall, and no slope

glm::vec3 levelPart(glm::vec3 vector) {
    return {vector.x, 0, vector.z};
}

/// Two contacts on opposite sides, with a way on between them. In a corner there is none.
std::optional<Obstacle> gapAmong(const Sweeper& sweeper, std::span<const MoveContact> contacts, glm::vec3 direction,
                                 float radius, bool walks) {
    for (const MoveContact& first : contacts) {
        for (const MoveContact& second : contacts) {
            const glm::vec3 across = walks ? levelPart(second.point - first.point) : second.point - first.point;
            const glm::vec3 on =
                -unitOr(walks ? levelPart(first.normal + second.normal) : first.normal + second.normal, -direction);
            const bool opposed =
                glm::dot(first.normal, across) > 0.1f * radius * radius / glm::length(across + 1e-9f) &&
                glm::dot(second.normal, across) < 0;
            if (opposed && glm::dot(on, direction) > 0 &&
                !sweeper.sweep({0.5f * (first.point + second.point)}, 1.5f * radius * on))
                return Obstacle{Kind::Gap,  first.volume, glm::length(across),
                                2 * radius, first.point,  first.point + across};
        }
    }
    return std::nullopt;
}

/// What one contact of a walker says by itself.
class WalkersContact {
public:
    WalkersContact(const Sweeper& sweeper, const WalkSettings& body, const WalkState& state, const Contact& contact,
                   glm::vec3 direction)
        : sweeper_(sweeper),
          body_(body),
          feet_(state.feet),
          height_(body.height - (state.crouched ? body.crouchDrop() : 0)),
          contact_(contact),
          beyond_(contact.point + kJustBeyond * unitOr(levelPart(-contact.normal), direction)) {}

    [[nodiscard]] std::optional<Obstacle> slope() const {
        const glm::vec3 face = touchedFace(sweeper_.world(), contact_, contact_.normal).normal;
        const float degrees = glm::degrees(std::acos(std::min(face.y, 1.0f)));
        if (glm::dot(face, contact_.normal) < 0.999f || face.y < kUprightFace || degrees <= body_.slope)
            return std::nullopt;
        return Obstacle{Kind::Slope,    contact_.volume,
                        degrees,        body_.slope,
                        contact_.point, contact_.point + body_.radius * glm::normalize(kUp - face.y * face)};
    }

    /// Something to stand on, no higher than one might think of climbing.
    [[nodiscard]] std::optional<Obstacle> step() const {
        const float highest = std::max(0.6f * height_, 2 * body_.stepHeight);
        const std::optional<SweepHit> top = lookFrom(highest, -highest);
        if (!top || top->normal.y < 0.7f || top->point.y - feet_.y <= body_.stepHeight ||
            top->point.y < contact_.point.y - kJustBeyond)
            return std::nullopt;
        return Obstacle{
            Kind::Step, top->volume, top->point.y - feet_.y, body_.stepHeight, {top->point.x, feet_.y, top->point.z},
            top->point};
    }

    /// Something overhead, with room under it.
    [[nodiscard]] std::optional<Obstacle> headroom() const {
        const float low = std::min(body_.stepHeight + 0.5f * body_.radius, 0.5f * height_);
        const std::optional<SweepHit> ceiling = lookFrom(low, height_);
        const std::optional<SweepHit> ground = lookFrom(low, -low - body_.stepHeight);
        if (!ceiling || ceiling->point.y > contact_.point.y + kJustBeyond)
            return std::nullopt;
        // On a stair the body is held up by the tread under its middle, which may be higher than that under the beam.
        const std::optional<SweepHit> tread = sweeper_.sweep({feet_ + low * kUp, 0.4f * body_.radius}, -low * kUp);
        float floor = ground ? ground->point.y : feet_.y;
        floor = ceiling->point.y - floor > height_ && tread ? tread->point.y : floor;
        return Obstacle{
            Kind::Headroom, ceiling->volume, ceiling->point.y - floor, height_, {beyond_.x, floor, beyond_.z},
            ceiling->point};
    }

private:
    /// Up or down from just beyond the contact, at this height above the feet, if the way there is open.
    [[nodiscard]] std::optional<SweepHit> lookFrom(float height, float rise) const {
        const glm::vec3 own = feet_ + height * kUp;
        const glm::vec3 reach = levelPart(beyond_ - own);
        return sweeper_.sweep({own}, reach) ? std::nullopt : sweeper_.sweep({own + reach}, rise * kUp);
    }

    const Sweeper& sweeper_;
    const WalkSettings& body_;
    glm::vec3 feet_;
    float height_;
    const Contact& contact_;
    glm::vec3 beyond_;
};

std::string withPlaces(float number, int places) {
    // Not printf, whose decimal mark follows the locale.
    const std::string digits = std::to_string(std::lround((std::max(number, 0.0f) + 1e-5f) * std::pow(10, places)));
    const std::string padded =
        std::string(static_cast<std::size_t>(std::max(0, places + 1 - static_cast<int>(digits.size()))), '0') + digits;
    const std::size_t point = padded.size() - static_cast<std::size_t>(places);
    return places == 0 ? padded : padded.substr(0, point) + "." + padded.substr(point);
}

}  // namespace

std::optional<Obstacle> findObstacle(const Sweeper& sweeper, const MoveSettings& settings, const Mover& mover,
                                     glm::vec3 before, const MoveInput& input, const MoveResult& result) {
    const std::optional<WalkState>& walker = mover.walker();
    const glm::vec3 wanted = (walker ? levelPart(input.velocity) : input.velocity) * input.seconds;
    const std::span<const MoveContact> contacts = result.contacts.all();
    if (contacts.empty() || glm::dot(result.eye - before, wanted) >= 0.2f * lengthSquared(wanted))
        return std::nullopt;
    const glm::vec3 direction = glm::normalize(wanted);
    for (const MoveContact& contact : walker ? contacts : contacts.first(0)) {
        const WalkersContact met(sweeper, settings.walk, *walker, contact, direction);
        for (const std::optional<Obstacle>& obstacle : {met.slope(), met.headroom()})
            if (obstacle)
                return obstacle;
    }
    if (const auto gap = gapAmong(sweeper, contacts, direction, walker ? settings.walk.radius : settings.fly.radius,
                                  walker.has_value()))
        return gap;
    const MoveContact& ahead = *std::ranges::min_element(
        contacts, {}, [direction](const MoveContact& one) { return glm::dot(one.normal, direction); });
    const std::optional<Obstacle> step =
        walker ? WalkersContact(sweeper, settings.walk, *walker, ahead, direction).step() : std::nullopt;
    return step.value_or(Obstacle{Kind::Solid, ahead.volume, 0, 0, ahead.point, ahead.point});
}

std::string describe(const Obstacle& obstacle, const std::string& objectName) {
    // A miss by a hair gets another digit, or the two figures would read the same.
    const int usual = obstacle.kind == Kind::Slope ? 0 : 2;
    const int places = usual + (withPlaces(obstacle.found, usual) == withPlaces(obstacle.limit, usual) ? 1 : 0);
    const std::string found = withPlaces(obstacle.found, places);
    const std::string limit = withPlaces(obstacle.limit, places);
    const std::string spare = obstacle.found >= obstacle.limit ? " and keep 5 mm clear" : "";
    switch (obstacle.kind) {
        case Kind::Headroom: return objectName + ": headroom " + found + " m, you are " + limit + " m" + spare;
        case Kind::Gap: return objectName + ": gap " + found + " m, you are " + limit + " m wide" + spare;
        case Kind::Step: return objectName + ": step " + found + " m, limit " + limit + " m";
        case Kind::Slope: return objectName + ": slope " + found + "°, limit " + limit + "°";
        default: return objectName + ": solid, and in your way";
    }
}

}  // namespace hullwalk
