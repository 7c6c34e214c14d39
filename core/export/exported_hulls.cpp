#include "core/export/exported_hulls.h"

#include "core/files/unicode.h"
#include "core/scene/joined_mesh.h"

namespace hullwalk {
namespace {

/// Compact and given volumes depend on the objects being apart, so merging only puts them under one name.
bool isBuiltAsOne(const HullSettings& settings, const VolumeSettings& volumes) {
    return settings.merge && !volumes.uses(VolumeKind::Compact) && volumes.kind != VolumeKind::Given;
}

/// It is named after the first model's file, unless there is only one object.
Scene merged(const Scene& scene) {
    return asOneObject(scene, scene.objects().size() == 1 ? scene.objects()[0].source->name
                                                          : printable(scene.models()[0]->file.stem().string()));
}

/// One object has the same gap however it is turned, and a merged one also however large it is.
float usualTolerance(const ExportSource& source, const HullSettings& settings, const Scene& exported) {
    const float ofScene = measuringTolerance(source.scene, source.volumes);
    if (!settings.decomposes() || source.volumes.tolerance || exported.objects().size() != 1)
        return ofScene;
    return std::min(propTolerance(exported), settings.merge ? kInfinity : ofScene);
}

}  // namespace

bool needsWorld(const HullSettings& settings, const VolumeSettings& volumes) {
    return !settings.decomposes() && !isBuiltAsOne(settings, volumes);
}

ExportedHulls hullsToExport(const ExportSource& source, const HullSettings& settings, bool forEngine,
                            Progress& progress) {
    const ObjectSet skipped = settings.skipPassable ? source.passable : ObjectSet();
    std::vector<std::uint32_t> kept;
    for (std::uint32_t object = 0; object < source.scene.objects().size(); ++object)
        if (!skipped.contains(object) && !source.scene.objects()[object].collider)
            kept.push_back(object);
    if (settings.merge && kept.empty())
        return {};
    ExportedHulls made{settings.merge ? merged(source.scene.only(kept)) : source.scene};

    const float usual = usualTolerance(source, settings, made.scene);
    const float tolerance = settings.gap.value_or(usual);
    EngineLimits limits{settings.thickness.value_or(std::min(tolerance, usual) / 2)};
    limits.mostVertices = static_cast<std::size_t>(settings.mostVertices.value_or(limits.mostVertices));
    const auto hullsOf = [&](const VolumeSet& volumes) {
        return forEngine || settings.mostVertices
                   ? hullsForEngines(volumes, limits, std::max(tolerance, limits.thickness), progress)
                   : hullsAsTheyAre(volumes);
    };
    const bool fromWorld = needsWorld(settings, source.volumes);
    const DecompositionSettings cutting{static_cast<std::size_t>(settings.mostVolumes.value_or(kMostHullsAnObject)),
                                        tolerance, limits};
    if (settings.decomposes() && settings.merge)
        made.hulls = fewHullsForAll(source.scene.only(kept), cutting, progress);
    else if (settings.decomposes())
        made.hulls = fewHullsEach(made.scene, cutting, progress);
    else if (fromWorld)
        made.hulls = hullsOf(source.world->volumes());
    else
        made.hulls = hullsOf(buildVolumes(
            made.scene, {source.volumes.kind, toleranceFor(source.scene, source.volumes), source.volumes.maxPlanes},
            progress));
    if (fromWorld || !settings.merge)
        std::erase_if(made.hulls, [&](const ObjectHull& hull) { return skipped.contains(hull.object); });
    for (ObjectHull& hull : made.hulls)
        hull.object = settings.merge ? 0 : hull.object;
    return made;
}

void useTrianglesBeyond(std::size_t mostHulls, ExportedHulls& made) {
    std::vector<std::size_t> hullsOf(made.scene.objects().size());
    for (const ObjectHull& hull : made.hulls)
        ++hullsOf[hull.object];
    made.byTriangles =
        ObjectSet::where(hullsOf.size(), [&](std::uint32_t object) { return hullsOf[object] > mostHulls; });
    std::erase_if(made.hulls, [&](const ObjectHull& hull) { return made.byTriangles.contains(hull.object); });
}

}  // namespace hullwalk
