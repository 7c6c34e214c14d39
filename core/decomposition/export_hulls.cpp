#include "core/decomposition/export_hulls.h"

#include <tbb/parallel_for.h>

#include <map>

#include "core/base/tolerances.h"
#include "core/geometry/principal_axes.h"
#include "core/scene/joined_mesh.h"

namespace hullwalk {
namespace {

constexpr const char* kCuttingStage = "Cutting into solids";

template <class Make>
std::vector<ObjectHull> gatheredInOrder(std::uint32_t items, Make make) {
    std::vector<std::vector<ObjectHull>> each(items);
    tbb::parallel_for(0U, items, [&](std::uint32_t item) { make(item, each[item]); });
    std::vector<ObjectHull> all;
    for (std::vector<ObjectHull>& hulls : each)
        std::ranges::move(hulls, std::back_inserter(all));
    return all;
}

void addFewHulls(std::span<const SceneObject> objects, std::uint32_t owner, const DecompositionSettings& settings,
                 Progress& progress, std::vector<ObjectHull>& hulls) {
    for (FittedHull& fitted : convexDecomposition(objects, settings, progress))
        hulls.push_back({owner, std::move(fitted.hull), fitted.gap.distance});
}

}  // namespace

std::vector<ObjectHull> hullsAsTheyAre(const VolumeSet& volumes) {
    std::vector<ObjectHull> hulls;
    hulls.reserve(volumes.placed.size());
    for (VolumeId id = 0; id < volumes.placed.size(); ++id)
        hulls.push_back({volumes.placed[id].object, volumes.polytope(id)});
    return hulls;
}

std::vector<ObjectHull> hullsForEngines(const VolumeSet& volumes, const EngineLimits& limits, float standOff,
                                        Progress& progress) {
    progress.begin("Making hulls", volumes.placed.size());
    return gatheredInOrder(count(volumes.placed), [&](VolumeId id, std::vector<ObjectHull>& hulls) {
        for (Polytope& hull : engineHulls(volumes.polytope(id), limits, standOff))
            hulls.push_back({volumes.placed[id].object, std::move(hull)});
        progress.advance(1);
    });
}

float propTolerance(const Scene& prop) {
    const std::vector<glm::vec3> points = joinedShape(prop.objects()).positions;
    const auto farthestFrom = [&](glm::vec3 from) {
        return std::ranges::max(points, {}, [from](glm::vec3 point) { return lengthSquared(point - from); });
    };
    const glm::vec3 end = points.empty() ? glm::vec3(0) : farthestFrom(meanOf(points));
    const float length = points.empty() ? 0 : glm::distance(end, farthestFrom(end));
    return std::max(kSmallModelTolerance * length, 10 * kResolution);
}

std::vector<ObjectHull> fewHullsEach(const Scene& scene, const DecompositionSettings& settings, Progress& progress) {
    progress.begin(kCuttingStage, kDecompositionWork * scene.objects().size());
    return gatheredInOrder(count(scene.objects()), [&](std::uint32_t object, std::vector<ObjectHull>& hulls) {
        addFewHulls(scene.objects().subspan(object, 1), object, settings, progress, hulls);
    });
}

std::vector<ObjectHull> fewHullsForAll(const Scene& scene, const DecompositionSettings& settings, Progress& progress) {
    progress.begin(kCuttingStage, kDecompositionWork);
    std::vector<ObjectHull> hulls;
    addFewHulls(scene.objects(), 0, settings, progress, hulls);
    return hulls;
}

void measureGaps(const Scene& scene, std::span<ObjectHull> hulls, float tolerance, Progress& progress) {
    if (std::ranges::all_of(hulls, [](const ObjectHull& hull) { return hull.gap.has_value(); }))
        return;
    progress.begin("Measuring gaps", hulls.size());
    const MeshDistance mesh({scene.objects(), Rooms::Solid});
    tbb::parallel_for(std::size_t{0}, hulls.size(), [&](std::size_t index) {
        hulls[index].gap =
            mesh.widestGap(hulls[index].hull, {tolerance / 40, kOpenSpaceTolerances * tolerance, 40}).distance;
        progress.advance(1);
    });
}

Mesh meshOfHull(const Polytope& hull) {
    std::vector<Triangle> faces = facesOf(hull);
    if (faces.empty())
        faces.push_back({hull.vertices.front(), hull.vertices.back(), hull.vertices.back()});
    Mesh mesh;
    std::map<std::array<float, 3>, std::uint32_t> known;
    for (const Triangle& face : faces) {
        glm::uvec3& corners = mesh.triangles.emplace_back();
        for (std::size_t i = 0; i < 3; ++i) {
            const auto [entry, isNew] = known.try_emplace({face[i].x, face[i].y, face[i].z}, count(mesh.positions));
            corners[static_cast<int>(i)] = entry->second;
            if (isNew)
                mesh.positions.push_back(hull.centroid + face[i]);
        }
    }
    mesh.surfaces = {{0, count(mesh.triangles), 0}};
    return mesh;
}

}  // namespace hullwalk
