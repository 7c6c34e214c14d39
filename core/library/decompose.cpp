#include "core/hullwalk/decompose.h"

#include "core/base/tolerances.h"
#include "core/decomposition/export_hulls.h"
#include "core/decomposition/mass_properties.h"
#include "core/library/arguments.h"

namespace hullwalk {

std::vector<ConvexHull> decompose(const TriangleMesh& mesh, const DecomposeSettings& settings) {
    requireOfCaller(settings.maxHulls >= 1 && settings.maxHulls <= 1024, "the most hulls must be from 1 to 1,024");
    requireOfCaller(settings.maxVertices >= kLeastVertexBudget && settings.maxVertices <= 256,
                    "the most vertices must be from 8 to 256");
    const auto isSize = [](std::optional<float> size) { return !size || (*size >= kResolution && isLength(*size)); };
    requireOfCaller(isSize(settings.gap), "the gap must be 0.01 mm or more");
    requireOfCaller(isSize(settings.thickness), "the thickness must be 0.01 mm or more");
    const Scene scene = sceneOfMesh(mesh);
    const float usual = propTolerance(scene);
    const float gap = settings.gap.value_or(usual);
    const EngineLimits limits{settings.thickness.value_or(std::min(gap, usual) / 2), settings.maxVertices};

    Progress progress;
    const std::stop_callback onStop(settings.stop, [&] { progress.cancel(); });
    std::vector<ConvexHull> hulls;
    for (const FittedHull& fitted : convexDecomposition(scene.objects(), {settings.maxHulls, gap, limits}, progress)) {
        Mesh closed = meshOfHull(fitted.hull);
        hulls.push_back({std::move(closed.positions), std::move(closed.triangles), fitted.gap.distance});
    }
    return hulls;
}

MassData massDataOf(const TriangleMesh& mesh, double density) {
    requireOfCaller(density > 0 && std::isfinite(density), "the density must be more than 0");
    const MassProperties solid =
        mesh.triangles.empty() ? MassProperties() : massPropertiesOf(sceneOfMesh(mesh).objects());
    requireOfCaller(solid.volume > 0, "the mesh is open, so it has no volume to weigh");
    const double mass = density * solid.volume;
    return {solid.volume, mass, solid.centre, mass * solid.inertia};
}

}  // namespace hullwalk
