#pragma once

#include <optional>
#include <span>

#include "core/collision/collision_filter.h"
#include "core/collision/collision_world.h"
#include "core/collision/neighbourhood.h"
#include "core/geometry/probe.h"

namespace hullwalk {

struct Contact {
    glm::vec3 normal;  // unit, from the volume towards the probe
    glm::vec3 point;   // on the volume
    float gap;         // m between the two; negative where they overlap
    VolumeId volume;
};

struct SweepHit : Contact {
    float fraction;  // of the motion, in [0, 1]
};

/// What some queries cost, and which volumes they tested. Timing slows a query several times over.
struct QueryLog {
    static constexpr std::size_t kMostCandidates = 256;

    std::uint32_t nodes = 0;  // blocks of eight boxes, in the index or the neighbourhood
    std::uint32_t volumes = 0;
    std::uint32_t planes = 0;
    double totalSeconds = 0;
    double planeSeconds = 0;  // the rest went into finding the volumes
    std::array<VolumeId, kMostCandidates> candidateIds{};
    std::size_t candidateCount = 0;

    /// Each tested volume, once.
    [[nodiscard]] std::span<const VolumeId> candidates() const { return std::span(candidateIds).first(candidateCount); }
};

struct QueryContext {
    const CollisionWorld* world;
    CollisionFilter filter;
    QueryLog* log = nullptr;

    [[nodiscard]] bool ignores(VolumeId volume) const {
        const std::uint32_t object = world->objectOf(volume);
        return filter.ignores(object) ||
               (filter.opened.contains(object) && volume >= world->volumes().placements[object].firstOfLeaf);
    }
};

/// One thread's queries of a world, which must outlive it. No query allocates or throws, and no answer depends on
/// the queries before it.
class Sweeper {
public:
    explicit Sweeper(const CollisionWorld& world, const CollisionFilter& filter = {}) : context_{&world, filter} {}

    void setFilter(const CollisionFilter& filter) { context_.filter = filter; }

    /// Null ends the logging.
    void logTo(QueryLog* log) { context_.log = log; }

    [[nodiscard]] const CollisionWorld& world() const { return *context_.world; }
    [[nodiscard]] const CollisionFilter& filter() const { return context_.filter; }
    [[nodiscard]] bool ignores(VolumeId volume) const { return context_.ignores(volume); }

    /// The earliest hit; a tie goes to the lower id. A probe that overlaps a volume is stopped only from going
    /// deeper, and one whose middle is inside a volume is let out of it.
    [[nodiscard]] std::optional<SweepHit> sweep(const Probe& probe, glm::vec3 motion) const;

    /// The same answer as `sweep`, found sooner where each probe is near the last one and the motion is short.
    [[nodiscard]] std::optional<SweepHit> step(const Probe& probe, glm::vec3 motion);

    /// Says that the next steps, of whatever probes, will stay in this box, so that one neighbourhood serves them all.
    void expect(const Box& region);

    /// The volume with the smallest gap, if that is at most `reach`; a tie goes to the lower id. Inside a volume, the
    /// gap is minus the radius.
    [[nodiscard]] std::optional<Contact> nearest(const Probe& probe, float reach) const;

    /// With one volume, however far it is, and even if the filter ignores it.
    [[nodiscard]] Contact contact(const Probe& probe, VolumeId volume) const;

    [[nodiscard]] bool overlaps(const Probe& probe) const { return nearest(probe, 0).has_value(); }

private:
    QueryContext context_;
    Neighbourhood neighbourhood_;
};

struct TouchedFace {
    std::uint32_t index;  // among the volume's planes
    glm::vec3 normal;
};

/// Of the volume's faces that meet at the contact, the one that looks most nearly `towards`.
/// Where a probe rests on an edge, the contact's normal is to slide along, and this one is to stand on.
[[nodiscard]] TouchedFace touchedFace(const CollisionWorld& world, const Contact& contact, glm::vec3 towards);

}  // namespace hullwalk
