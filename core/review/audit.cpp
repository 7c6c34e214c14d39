#include "core/review/audit.h"

#include <tbb/parallel_for.h>

#include <numeric>
#include <unordered_map>
#include <utility>

#include "core/base/tolerances.h"
#include "core/review/phantoms.h"
#include "core/volumes/common/polygon_clipping.h"

namespace hullwalk {
namespace {

/// Made when first needed, and kept while one object is looked at.
using Polytopes = std::unordered_map<VolumeId, Polytope>;

std::vector<ClipPolygon> barePartsOf(const Triangle& triangle, const CollisionWorld& world, Polytopes& known) {
    const Box box = boundsOf(triangle);
    const float slack = kCoverSlack + 4 * kRelativeResolution * largest(glm::max(-box.low, box.high));
    std::vector<const Polytope*> near;
    bool covered = false;
    for (const VolumeId id : world.tree().idsIn(box.padded(slack))) {
        if (covered)
            break;
        const auto [entry, isNew] = known.try_emplace(id);
        const Polytope& volume = isNew ? entry->second = world.volumes().polytope(id) : entry->second;
        near.push_back(&volume);
        covered = std::ranges::all_of(volume.planes, [&](const Plane& plane) {
            return std::ranges::all_of(
                triangle, [&](glm::vec3 corner) { return plane.distance(corner - volume.centroid) <= slack; });
        });
    }
    std::vector<ClipPolygon> bare(covered ? 0 : 1, ClipPolygon(triangle));
    for (const Polytope* volume : near)
        for (const ClipPolygon& piece : std::exchange(bare, {}))
            subtract(piece, *volume, slack, bare);
    return bare;
}

std::vector<Hole> holesIn(const Scene& scene, std::uint32_t index, const CollisionWorld& world, Progress& progress) {
    const SceneObject& object = scene.objects()[index];
    std::vector<Hole> holes;
    Polytopes known;
    for (std::uint32_t triangle = 0; triangle < object.mesh->triangles.size() && !object.collider; ++triangle) {
        Triangle corners{};
        for (std::size_t i = 0; i < 3; ++i)
            corners[i] = transformed(object.transform,
                                     object.mesh->positions[object.mesh->triangles[triangle][static_cast<int>(i)]]);
        const std::vector<ClipPolygon> bare = barePartsOf(corners, world, known);
        Hole hole{index, triangle, 0, corners[0]};
        float largestArea = 0;
        for (const ClipPolygon& piece : bare) {
            float area = 0;
            for (std::size_t i = 2; i < piece.size; ++i)
                area += areaOf({piece.corners[0], piece.corners[i - 1], piece.corners[i]});
            hole.area += area;
            hole.point = area > largestArea ? piece.middle() : hole.point;
            largestArea = std::max(largestArea, area);
        }
        if (!bare.empty())
            holes.push_back(hole);
        progress.advance(1);
    }
    return holes;
}

/// Of every `stride`th volume. One that is narrower than `least` is given as that, which is quicker.
std::vector<Gap> searchGaps(const VolumeSet& volumes, const MeshDistance& meshDistance, float tolerance,
                            std::uint32_t stride, float least, Progress& progress) {
    const MeshDistance::Search search{
        .precision = tolerance / 40, .openRadius = kOpenSpaceTolerances * tolerance, .mostPieces = 40, .least = least};
    std::vector<Gap> gaps((volumes.placed.size() + stride - 1) / stride);
    progress.begin("Measuring gaps", gaps.size());
    tbb::parallel_for(0U, count(gaps), [&](std::uint32_t index) {
        gaps[index] = meshDistance.widestGap(volumes.polytope(index * stride), search);
        progress.advance(1);
    });
    return gaps;
}

float widestOf(std::span<const Gap> gaps) {
    return gaps.empty() ? 0 : std::ranges::max(gaps, {}, &Gap::distance).distance;
}

}  // namespace

std::vector<Gap> measureGaps(const Scene& scene, const MeshDistance& meshDistance, const CollisionWorld& world,
                             const VolumeSettings& settings, Progress& progress) {
    if (settings.uses(VolumeKind::Compact))
        return measurePhantoms(scene, meshDistance, world, settings, progress);
    return searchGaps(world.volumes(), meshDistance, measuringTolerance(scene, settings), 1, 0, progress);
}

float measureWidestGap(const Scene& scene, const MeshDistance& meshDistance, const CollisionWorld& world,
                       const VolumeSettings& settings, Progress& progress) {
    constexpr std::uint32_t kSampleStride = 61;
    if (settings.uses(VolumeKind::Compact) || world.volumeCount() < 100 * kSampleStride)
        return widestOf(measureGaps(scene, meshDistance, world, settings, progress));
    const float tolerance = measuringTolerance(scene, settings);
    const float sampled = widestOf(searchGaps(world.volumes(), meshDistance, tolerance, kSampleStride, 0, progress));
    return widestOf(searchGaps(world.volumes(), meshDistance, tolerance, 1, sampled, progress));
}

Audit auditVolumes(const Scene& scene, const CollisionWorld& world, const VolumeSettings& settings,
                   Progress& progress) {
    Audit audit{measureGaps(scene, MeshDistance({scene.objects(), Rooms::Hollow}), world, settings, progress)};
    audit.widest.resize(audit.gaps.size());
    std::iota(audit.widest.begin(), audit.widest.end(), 0);
    std::ranges::stable_sort(audit.widest, std::greater(), [&](VolumeId id) { return audit.gaps[id].distance; });

    progress.begin("Looking for holes", scene.triangleCount());
    std::vector<std::vector<Hole>> ofObject(scene.objects().size());
    tbb::parallel_for(0U, count(ofObject),
                      [&](std::uint32_t object) { ofObject[object] = holesIn(scene, object, world, progress); });
    for (const std::vector<Hole>& holes : ofObject)
        audit.holes.insert(audit.holes.end(), holes.begin(), holes.end());
    std::ranges::stable_sort(audit.holes, std::greater(), &Hole::area);
    return audit;
}

}  // namespace hullwalk
