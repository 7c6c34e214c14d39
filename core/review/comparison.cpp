#include "core/review/comparison.h"

#include <tbb/parallel_for.h>

#include <random>

#include "core/base/stopwatch.h"
#include "core/collision/build_world.h"
#include "core/collision/sweeper.h"
#include "core/review/audit.h"

namespace hullwalk {
namespace {

constexpr std::size_t kRandomPoints = 40'000;

/// The same for each kind, so that their differences are not chance.
std::vector<glm::vec3> pointsIn(const Box& box) {
    std::mt19937 engine(1);
    std::vector<glm::vec3> points(kRandomPoints);
    for (glm::vec3& point : points)
        for (int axis = 0; axis < 3; ++axis)
            point[axis] = box.low[axis] + box.size()[axis] * static_cast<float>(engine() >> 8U) / 16777216.0f;
    return points;
}

template <class Test>
double shareOf(std::span<const glm::vec3> points, Test test) {
    std::atomic<std::size_t> passed = 0;
    tbb::parallel_for(std::size_t{0}, points.size(), [&](std::size_t index) { passed += test(points[index]) ? 1 : 0; });
    return static_cast<double>(passed) / static_cast<double>(points.size());
}

double secondsASweep(const Sweeper& sweeper, std::span<const glm::vec3> points, float radius) {
    constexpr std::size_t kSweeps = 5000;
    double best = kInfinity;
    for (int round = 0; round < 3; ++round) {
        const Stopwatch watch;
        for (std::size_t index = 0; index < kSweeps; ++index)
            (void)sweeper.sweep({points[index], radius}, 2 * radius * unitOr(points[index + 1] - points[index], kUp));
        best = std::min(best, watch.seconds() / kSweeps);
    }
    return best;
}

}  // namespace

bool comparesCompact(const Scene& scene, const VolumeSettings& settings) {
    constexpr std::size_t kManyTriangles = 500'000;
    return scene.triangleCount() <= kManyTriangles || settings.kind == VolumeKind::Compact;
}

std::vector<KindReport> compareKinds(const Scene& scene, const VolumeSettings& settings, Progress& progress) {
    const MeshDistance meshDistance({scene.objects(), Rooms::Hollow});
    const float tolerance = measuringTolerance(scene, settings);
    const float radius = std::min(0.25f, 0.03f * scene.bounds().diagonal());
    std::vector<KindReport> reports;
    const auto measure = [&](const char* name, VolumeKind kind, float ownTolerance) {
        const VolumeSettings own{.kind = kind,
                                 .tolerance = ownTolerance,
                                 .maxPlanes = settings.maxPlanes,
                                 .clearance = settings.clearance,
                                 .keepFree = settings.keepFree};
        const CollisionWorld world = buildWorld(scene, own, progress);
        KindReport report{name, world.volumeCount()};
        for (const PlacedVolume& placed : world.volumes().placed)
            report.planes +=
                world.volumes().store[placed.stored].rounding > 0 ? 0 : world.volumes().store[placed.stored].planeCount;
        report.widestGap = measureWidestGap(scene, meshDistance, world, own, progress);

        const Sweeper sweeper(world);
        const Box& bounds = world.bounds();
        report.spare =
            bounds.size().x * bounds.size().y * bounds.size().z * shareOf(pointsIn(bounds), [&](glm::vec3 point) {
                return sweeper.overlaps({point}) && !meshDistance.isInside(point);
            });
        const std::vector<glm::vec3> balls = pointsIn(bounds.padded(radius));
        const double touching = shareOf(balls, [&](glm::vec3 point) { return sweeper.overlaps({point, radius}); });
        const double wrongly = shareOf(balls, [&](glm::vec3 point) {
            return sweeper.overlaps({point, radius}) && meshDistance.nearest(point).distance > 1.001f * radius &&
                   !meshDistance.isInside(point);
        });
        report.falseContacts = touching > 0 ? wrongly / touching : 0;
        report.seconds = secondsASweep(sweeper, pointsIn(scene.bounds().padded(radius)), radius);
        reports.push_back(report);
    };

    for (const VolumeKind kind : {VolumeKind::Sphere, VolumeKind::Box, VolumeKind::Obb, VolumeKind::Single,
                                  VolumeKind::Hull, VolumeKind::Tight})
        measure(kVolumeKindNames[static_cast<std::size_t>(kind)], kind, tolerance);
    measure("all faces", VolumeKind::Tight, 0);
    if (comparesCompact(scene, settings))
        measure("compact", VolumeKind::Compact, tolerance);
    return reports;
}

}  // namespace hullwalk
