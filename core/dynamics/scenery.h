#pragma once

#include <unordered_map>

#include "core/collision/sweeper.h"
#include "core/collision/volume_shapes.h"
#include "core/geometry/contact_manifold.h"
#include "core/geometry/time_of_impact.h"

namespace hullwalk {

struct SceneryManifold {
    ContactManifold manifold;  // the volume is its first shape
    VolumeId volume;
};

struct SceneryImpact {
    float share;
    VolumeId volume;
};

/// A scene's volumes as moving shapes meet them. It allocates only when it meets a volume for the first time.
class Scenery {
public:
    /// The world must outlive it.
    explicit Scenery(const CollisionWorld& world, const CollisionFilter& filter = {}) : sweeper_(world, filter) {}

    void setFilter(const CollisionFilter& filter) { sweeper_.setFilter(filter); }

    [[nodiscard]] const Sweeper& sweeper() const { return sweeper_; }
    [[nodiscard]] PlacedShape shape(VolumeId volume);

    /// Where the shape is within `reach` of a volume, in the order of the volumes, and good until the next call.
    /// A floor of many volumes acts as one: the edges at its seams give no contact.
    [[nodiscard]] std::span<const SceneryManifold> manifoldsNear(PlacedShape placed, float reach);

    /// The first volume that it meets before `limit`. See timeOfImpact.
    [[nodiscard]] std::optional<SceneryImpact> firstImpact(TravellingShape moving, float least, float slack,
                                                           float limit = 1);

private:
    struct Near {
        Proximity proximity;
        VolumeId volume;
        bool onFace = false;
    };

    [[nodiscard]] std::optional<ContactManifold> behindSeam(const Near& contact, const Near& ground, PlacedShape placed,
                                                            float reach);

    Sweeper sweeper_;
    std::unordered_map<VolumeId, VolumeShape> shapes_;
    std::vector<Near> near_;
    std::vector<VolumeId> candidates_;
    std::vector<SceneryManifold> manifolds_;
};

}  // namespace hullwalk
