#include "core/decomposition/export_hulls.h"

#include <tbb/parallel_for.h>

#include "core/decomposition/engine_hull.h"

namespace hullwalk {
namespace {

template <class Make>
std::vector<ObjectHull> gatheredInOrder(std::uint32_t items, Progress& progress, Make make) {
    progress.begin("Making hulls", items);
    std::vector<std::vector<ObjectHull>> each(items);
    tbb::parallel_for(0U, items, [&](std::uint32_t item) {
        make(item, each[item]);
        progress.advance(1);
    });
    std::vector<ObjectHull> all;
    for (std::vector<ObjectHull>& hulls : each)
        std::ranges::move(hulls, std::back_inserter(all));
    return all;
}

}  // namespace

std::vector<ObjectHull> hullsAsTheyAre(const VolumeSet& volumes) {
    std::vector<ObjectHull> hulls;
    hulls.reserve(volumes.placed.size());
    for (VolumeId id = 0; id < volumes.placed.size(); ++id)
        hulls.push_back({volumes.placed[id].object, volumes.polytope(id)});
    return hulls;
}

std::vector<ObjectHull> hullsForEngines(const VolumeSet& volumes, float thickness, Progress& progress) {
    return gatheredInOrder(count(volumes.placed), progress, [&](VolumeId id, std::vector<ObjectHull>& hulls) {
        for (Polytope& hull : engineHulls(volumes.polytope(id), thickness))
            hulls.push_back({volumes.placed[id].object, std::move(hull)});
    });
}

std::vector<ObjectHull> fewHullsEach(const Scene& scene, const DecompositionSettings& settings, Progress& progress) {
    return gatheredInOrder(count(scene.objects()), progress, [&](std::uint32_t object, std::vector<ObjectHull>& hulls) {
        for (FittedHull& fitted : convexDecomposition(scene.objects().subspan(object, 1), settings, progress))
            hulls.push_back({object, std::move(fitted.hull), fitted.gap.distance});
    });
}

}  // namespace hullwalk
