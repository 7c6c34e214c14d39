#include "core/dynamics/scenery.h"

#include "core/base/tolerances.h"

namespace hullwalk {
namespace {

constexpr float kSameDirection = 0.99999f;  // cosine
constexpr float kSeam =
    kFloorTolerance * kDefaultTolerance;  // m; how far one volume of a floor may stand above the next

}  // namespace

PlacedShape Scenery::shape(VolumeId volume) {
    auto known = shapes_.find(volume);
    if (known == shapes_.end())
        known = shapes_.emplace(volume, shapeOf(sweeper_.world().volumes(), volume)).first;
    return known->second.placed();
}

std::optional<ContactManifold> Scenery::behindSeam(const Near& contact, const Near& ground, PlacedShape placed,
                                                   float reach) {
    const glm::vec3 up = ground.proximity.normal;
    const float seam = std::min(kSeam, 0.1f * placed.shape.outerRadius);
    if (!ground.onFace || glm::dot(contact.proximity.normal, up) > kSameDirection ||
        glm::dot(contact.proximity.point - ground.proximity.point, up) > seam)
        return std::nullopt;

    // The contact is under the plane that the shape already rests on. It counts only as more of that ground.
    const PlacedShape volume = shape(contact.volume);
    const glm::vec3 point = volume.pose.inward(contact.proximity.point);
    const ShapeFace* best = nullptr;
    for (const ShapeFace& face : volume.shape.faces)
        if (glm::dot(face.normal, up) > (best != nullptr ? glm::dot(best->normal, up) : 0.7f) &&
            glm::dot(point - volume.shape.cornersOf(face)[0], face.normal) > -seam)
            best = &face;
    if (best != nullptr)
        return manifoldOverFace(volume, *best, placed, reach);
    const glm::vec3 highest = gapAlong(volume, placed, up, supportLoops()).point;
    return glm::dot(highest - ground.proximity.point, up) <= seam ? std::optional(ContactManifold()) : std::nullopt;
}

std::span<const SceneryManifold> Scenery::manifoldsNear(PlacedShape placed, float reach) {
    const SupportLoops loops = supportLoops();
    near_.clear();
    sweeper_.world().tree().forEachIn(loops.bounds(placed).padded(reach), [&](VolumeId id) {
        if (sweeper_.ignores(id))
            return;
        if (const Proximity near = proximity(shape(id), placed, reach, loops); near.gap <= reach)
            near_.push_back({near, id});
    });
    std::ranges::sort(near_, {}, [](const Near& near) { return std::pair(near.proximity.gap, near.volume); });

    manifolds_.clear();
    for (auto contact = near_.begin(); contact != near_.end(); ++contact) {
        std::optional<ContactManifold> manifold;
        for (auto ground = near_.begin(); ground != contact && !manifold; ++ground)
            manifold = behindSeam(*contact, *ground, placed, reach);
        if (const PlacedShape volume = shape(contact->volume); !manifold) {
            manifold = contactManifold(volume, placed, contact->proximity, reach);
            contact->onFace = std::ranges::any_of(volume.shape.faces, [&](const ShapeFace& face) {
                return glm::dot(face.normal, contact->proximity.normal) > kSameDirection;
            });
        }
        if (manifold->size > 0)
            manifolds_.push_back({*manifold, contact->volume});
    }
    std::ranges::sort(manifolds_, {}, &SceneryManifold::volume);
    return manifolds_;
}

std::optional<SceneryImpact> Scenery::firstImpact(TravellingShape moving, float least, float slack, float limit) {
    const SupportLoops loops = supportLoops();
    Box swept = loops.bounds({moving.shape, moving.travel.start});
    swept.grow(loops.bounds({moving.shape, moving.travel.at(limit)}));
    const float bulge = 0.25f * lengthSquared(moving.travel.turn) * moving.shape.outerRadius;
    // Each impact limits the search for the next, so the order must not depend on the index.
    candidates_.clear();
    sweeper_.world().tree().forEachIn(swept.padded(bulge + std::max(least, 0.0f) + slack), [&](VolumeId id) {
        if (!sweeper_.ignores(id))
            candidates_.push_back(id);
    });
    std::ranges::sort(candidates_);
    std::optional<SceneryImpact> first;
    for (const VolumeId id : candidates_) {
        const PlacedShape volume = shape(id);
        if (const std::optional<Impact> impact =
                timeOfImpact({volume.shape, {volume.pose}}, moving, least, slack, first ? first->share : limit))
            first = {impact->share, id};
    }
    return first;
}

}  // namespace hullwalk
