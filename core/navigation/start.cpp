#include "core/navigation/start.h"

#include <vector>

namespace hullwalk {
namespace {

constexpr float kEyeHeight = 1.65f;   // m
constexpr float kElbowRoom = 0.4f;    // m; enough to be in open space
constexpr float kLevelFloor = 0.95f;  // cosine of the steepest floor to start on
constexpr int kColumns = 28;          // along each side of the scene
constexpr int kMostSurfaces = 64;     // in a column
constexpr int kRays = 24;

struct Outlook {
    float score = 0;
    Camera camera;
};

glm::vec3 headingOf(int ray) {
    return Camera{.yaw = 2 * kPi * static_cast<float>(ray) / kRays}.forward();
}

/// Scores a spot by how roomy and how enclosed it is, and finds the way in which most can be seen.
Outlook survey(const Sweeper& sweeper, glm::vec3 eye, float range) {
    constexpr float kRoomy = 8;  // m; a longer view is no better
    std::array<float, kRays> views{};
    float walls = 0;
    float roominess = 0;
    float nearestWall = kRoomy;
    for (int ray = 0; ray < kRays; ++ray) {
        const std::optional<SweepHit> hit = sweeper.sweep({eye}, range * headingOf(ray));
        const float distance = hit ? hit->fraction * range : 0;
        views[static_cast<std::size_t>(ray)] = std::sqrt(distance);
        walls += hit ? 1.0f / kRays : 0;
        roominess += std::min(distance, kRoomy) / kRays;
        nearestWall = hit ? std::min(nearestWall, distance) : nearestWall;
    }

    Outlook outlook{0, {.eye = eye}};
    float bestView = -1;
    for (int ray = 0; ray < kRays; ++ray) {
        float view = 0;
        for (int aside = -2; aside <= 2; ++aside)
            view += views[static_cast<std::size_t>((ray + aside + kRays) % kRays)];
        if (view > bestView) {
            bestView = view;
            outlook.camera.lookAt(eye + headingOf(ray));
        }
    }
    const bool roofed = sweeper.sweep({eye}, range * kUp).has_value();
    outlook.score = walls * walls * roominess * std::min(nearestWall, 1.5f) * (roofed ? 3.0f : 1.0f);
    return outlook;
}

/// The eye positions above the floors of one column, from the top down.
std::vector<glm::vec3> standingSpots(const Sweeper& sweeper, glm::vec3 top, float bottom, float room) {
    constexpr float kThrough = 0.03f;  // m; past a surface, to look for the next
    std::vector<glm::vec3> spots;
    for (int surface = 0; surface < kMostSurfaces && top.y > bottom; ++surface) {
        const std::optional<SweepHit> hit = sweeper.sweep({top}, {0, bottom - top.y, 0});
        if (!hit)
            break;
        const glm::vec3 ground(top.x, hit->point.y, top.z);
        const float knee = std::min(room + 0.1f, kEyeHeight);
        if (hit->normal.y > kLevelFloor && !sweeper.overlaps({ground + knee * kUp, room, (kEyeHeight - knee) * kUp}))
            spots.push_back(ground + kEyeHeight * kUp);
        top.y = ground.y - kThrough;
    }
    return spots;
}

}  // namespace

Camera findStart(const Sweeper& sweeper, float radius) {
    const Box bounds = sweeper.world().bounds();
    if (bounds.empty())
        return {};
    constexpr float kWorthStandingIn = 0.1f;
    constexpr float kPerMetreUp = 0.5f;  // the ground floor is preferred to a somewhat roomier attic or cellar
    const float groundLevel = groundLevelOf(bounds);
    Outlook best{kWorthStandingIn, overview(bounds, 1)};
    const float range = bounds.diagonal();
    for (int column = 0; column < kColumns * kColumns; ++column) {
        const glm::vec2 share = (glm::vec2(column % kColumns, column / kColumns) + 0.5f) / float{kColumns};
        const glm::vec3 top = bounds.low + bounds.size() * glm::vec3(share.x, 1, share.y) + kUp;
        for (const glm::vec3& eye :
             standingSpots(sweeper, top, bounds.low.y - 1, std::max(kElbowRoom, 1.1f * radius))) {
            Outlook outlook = survey(sweeper, eye, range);
            outlook.score /= 1 + kPerMetreUp * std::min(std::abs(eye.y - kEyeHeight - groundLevel), 8.0f);
            if (outlook.score > best.score)
                best = outlook;
        }
    }
    if (best.score == kWorthStandingIn)
        best.camera.eye -= radius * best.camera.forward();
    return best.camera;
}

Camera bestViewFrom(const Sweeper& sweeper, glm::vec3 eye) {
    return survey(sweeper, eye, sweeper.world().bounds().diagonal()).camera;
}

std::optional<glm::vec3> nearestFreeSpot(const Sweeper& sweeper, const Probe& probe, float reach) {
    constexpr int kShells = 32;
    for (int shell = 0; shell <= kShells; ++shell) {
        for (int neighbour = 0; neighbour < 27; ++neighbour) {
            const glm::vec3 direction = glm::vec3(neighbour % 3, neighbour / 3 % 3, neighbour / 9) - 1.0f;
            const glm::vec3 spot =
                probe.position + reach * static_cast<float>(shell) / kShells * unitOr(direction, kUp);
            if (!sweeper.overlaps(probe.at(spot)))
                return spot;
        }
    }
    return std::nullopt;
}

}  // namespace hullwalk
