#include "core/volumes/preview_volumes.h"

#include "core/scene/joined_mesh.h"
#include "core/scene/nearest_triangles.h"

namespace hullwalk {

PreviewRegion previewRegionAround(const Scene& scene, glm::vec3 centre, std::size_t triangles, float leastReach) {
    const NearestTriangles near = nearestTriangles(scene, centre, triangles, leastReach);
    Model part{.meshes = {Mesh()}};
    for (const SceneObject& object : scene.objects())
        part.objects.push_back({.name = object.source->name});
    for (const NearTriangle& one : near.triangles) {
        if (std::uint32_t& mesh = part.objects[one.object].mesh; mesh == 0) {
            mesh = count(part.meshes);
            part.meshes.emplace_back();
        }
        Mesh& mesh = part.meshes.back();
        appendTriangle(mesh, placedTriangle(scene.objects()[one.object], one.triangle));
    }
    return {Scene(std::move(part)), near.region};
}

}  // namespace hullwalk
