#include "core/navigation/start.h"

#include <vector>

#include "core/navigation/spaces.h"

namespace hullwalk {
namespace {

constexpr float kEyeHeight = 1.65f;   // m
constexpr float kElbowRoom = 0.4f;    // m; enough to be in open space
constexpr float kLevelFloor = 0.95f;  // cosine of the steepest floor to start on
constexpr std::size_t kColumns = 28;  // along each side of the scene
constexpr int kMostSurfaces = 64;     // in a column
constexpr int kRays = 24;

struct Outlook {
    float score = 0;
    Camera camera;
    bool roofed = false;
    bool walled = false;  // on most sides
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
    outlook.roofed = sweeper.sweep({eye}, range * kUp).has_value();
    outlook.walled = walls > 0.75f;
    outlook.score = walls * walls * roominess * std::min(nearestWall, 1.5f) * (outlook.roofed ? 3.0f : 1.0f);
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

struct Spot {
    Outlook outlook;
    std::size_t floor;  // another spot of its connected floor, or itself if it stands for that
};

std::size_t floorOf(std::vector<Spot>& spots, std::size_t spot) {
    while (spots[spot].floor != spot)
        spot = spots[spot].floor = spots[spots[spot].floor].floor;
    return spot;
}

/// Whether one could go from one eye to the other, as far as two rays can tell.
bool areJoined(const Sweeper& sweeper, glm::vec3 from, glm::vec3 to) {
    const glm::vec3 way = to - from;
    return std::abs(way.y) < 0.3f + 0.3f * std::hypot(way.x, way.z) && !sweeper.sweep({from}, way) &&
           !sweeper.sweep({from - kUp}, way);
}

/// Those of a grid of columns over the box, each joined to its neighbours.
std::vector<Spot> spotsIn(const Box& box, const Sweeper& sweeper, float room) {
    std::vector<Spot> spots;
    std::vector<std::size_t> firstOfColumn;
    for (std::size_t column = 0; column < kColumns * kColumns; ++column) {
        firstOfColumn.push_back(spots.size());
        const glm::vec2 share = (glm::vec2(column % kColumns, column / kColumns) + 0.5f) / float{kColumns};
        const glm::vec3 top = box.low + box.size() * glm::vec3(share.x, 1, share.y) + kUp;
        for (const glm::vec3& eye : standingSpots(sweeper, top, box.low.y - 1, room)) {
            spots.push_back({survey(sweeper, eye, box.diagonal()), spots.size()});
            for (const std::size_t back : {column % kColumns > 0 ? 1 : column + 1, kColumns}) {
                if (back > column)
                    continue;
                for (std::size_t other = firstOfColumn[column - back]; other < firstOfColumn[column - back + 1];
                     ++other)
                    if (areJoined(sweeper, spots[other].outlook.camera.eye, eye))
                        spots[floorOf(spots, spots.size() - 1)].floor = floorOf(spots, other);
            }
        }
    }
    for (std::size_t spot = 0; spot < spots.size(); ++spot)
        spots[spot].floor = floorOf(spots, spot);
    return spots;
}

/// Whether the first face that the ray meets has its back to the eye.
bool meetsABack(const Scene& scene, const Sweeper& sweeper, glm::vec3 eye, glm::vec3 direction) {
    direction *= scene.bounds().diagonal();
    const std::optional<SweepHit> hit = sweeper.sweep({eye}, direction);
    if (!hit)
        return false;
    // In the mesh's own frame, a mirrored object's fronts are fronts again.
    const SceneObject& object = scene.objects()[sweeper.world().objectOf(hit->volume)];
    const glm::mat4 toMesh = glm::inverse(object.transform);
    eye = transformed(toMesh, eye);
    direction = glm::mat3(toMesh) * direction;
    const std::span<const glm::vec3> corners = object.mesh->positions;
    float nearest = kInfinity;
    for (const glm::uvec3& t : object.mesh->triangles) {
        const std::optional<double> share = piercing({corners[t.x], corners[t.y], corners[t.z]}, eye, direction);
        if (!share)
            continue;
        auto distance = static_cast<float>(*share);
        // A back is negative, and gives way to a front in the same place.
        const glm::vec3 normal = glm::cross(corners[t.y] - corners[t.x], corners[t.z] - corners[t.x]);
        distance *= glm::dot(normal, direction) > 0 ? -1.0001f : 1;
        nearest = std::abs(distance) < std::abs(nearest) ? distance : nearest;
    }
    return nearest < 0;
}

bool isInsideASolid(const Scene& scene, const Sweeper& sweeper, glm::vec3 eye) {
    constexpr glm::vec3 kAboutUp{0.013f, 1, 0.007f};  // straight up, it may follow a seam
    return std::ranges::all_of(std::array{kAboutUp, headingOf(1), headingOf(7), headingOf(13), headingOf(19)},
                               [&](glm::vec3 direction) { return meetsABack(scene, sweeper, eye, direction); });
}

/// Scales each spot's score by the size of its floor beside the largest. Rooms are measured only against rooms, since
/// the ground around a house is larger than any.
void favourLargeFloors(std::vector<Spot>& spots) {
    std::vector<glm::vec2> sizes(spots.size(), glm::vec2(0));  // of each floor: in all, and roofed
    glm::vec2 most(1);
    for (const Spot& spot : spots)
        most = glm::max(most, sizes[spot.floor] += glm::vec2(1, spot.outlook.roofed ? 1 : 0));
    for (Spot& spot : spots)
        spot.outlook.score *= std::sqrt((sizes[spot.floor] / most)[spot.outlook.roofed ? 1 : 0]);
}

/// Where a model says what its rooms are, no other place comes near them. The hollow under a terrain looks like a hall.
void favourSpaces(const Scene& scene, std::vector<Spot>& spots) {
    constexpr float kInASpace = 100;
    std::vector<bool> isFavoured(spots.size());
    for (const RoomShape& space : spacesOf(scene))
        for (std::size_t index = 0; index < spots.size(); ++index)
            if (Outlook& outlook = spots[index].outlook;
                !isFavoured[index] && space.holds(outlook.camera.eye - kEyeHeight * kUp)) {
                isFavoured[index] = true;
                outlook.score *= kInASpace;
            }
}

}  // namespace

Camera findStart(const Scene& scene, const Sweeper& sweeper, float radius, MoveMode mode) {
    constexpr float kWorthStandingIn = 0.1f;
    constexpr float kPerMetreUp = 0.5f;  // the ground floor is preferred to a somewhat roomier attic or cellar
    constexpr std::size_t kMostSolids = 16;
    const Box& content = scene.content();
    if (sweeper.world().bounds().empty())
        return {};
    // While a large scene's volumes are built, there are only those of a small part.
    const Box& solid = sweeper.world().bounds();
    const Box known{glm::max(content.low, solid.low), glm::min(content.high, solid.high)};
    const bool isPart = content.overlaps(solid) && known.diagonal() < content.diagonal() / 2;
    std::vector<Spot> spots = spotsIn(isPart ? known : content, sweeper, std::max(kElbowRoom, 1.1f * radius));
    for (Spot& spot : spots) {
        Outlook& outlook = spot.outlook;
        // Failing all else, a walker starts at the middle.
        if (mode == MoveMode::Walk)
            outlook.score += 0.01f / (1 + glm::distance(outlook.camera.eye, content.centre()) / content.diagonal());
        outlook.score /=
            1 + kPerMetreUp * std::min(std::abs(outlook.camera.eye.y - kEyeHeight - groundLevelOf(content)), 8.0f);
        outlook.score = mode == MoveMode::Walk || outlook.score > kWorthStandingIn ? outlook.score : 0;
    }
    favourLargeFloors(spots);
    favourSpaces(scene, spots);
    std::ranges::stable_sort(spots, std::greater(), [](const Spot& spot) { return spot.outlook.score; });

    // The inside of a solid looks like a fine room. It serves only if all other floor is a bare roof, as on a plain
    // box.
    std::vector<std::size_t> solids;
    for (const auto& [outlook, floor] : spots) {
        if (std::ranges::count(solids, floor) > 0)
            continue;
        if (outlook.roofed && solids.size() < kMostSolids && isInsideASolid(scene, sweeper, outlook.camera.eye))
            solids.push_back(floor);
        else if (solids.empty() ? outlook.score > 0
                                : outlook.walled || outlook.camera.eye.y < spots[0].outlook.camera.eye.y + 1)
            return outlook.camera;
    }
    if (!solids.empty())
        return spots[0].outlook.camera;
    Camera outside = overview(content, 1);
    outside.eye -= radius * outside.forward();
    return outside;
}

Camera bestViewFrom(const Sweeper& sweeper, glm::vec3 eye) {
    return survey(sweeper, eye, sweeper.world().bounds().diagonal()).camera;
}

}  // namespace hullwalk
