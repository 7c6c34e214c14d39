#include "app/render/glimpse.h"

#include <map>

#include "core/scene/nearest_triangles.h"

namespace hullwalk {
namespace {

constexpr std::size_t kManyTriangles = 2'000'000;
constexpr std::size_t kGlimpseTriangles = 60'000;

Material withoutMaps(const Material& material) {
    // A map scales the colour, which is then mostly white, and the glow.
    const glm::vec4 shade(glm::vec3(material.baseColourMap.image != kNone ? 0.5f : 1), 1);
    return {.baseColour = shade * material.baseColour,
            .emissive = material.emissiveMap.image != kNone ? glm::vec3(0) : material.emissive,
            .alphaMode = material.alphaMode,
            .unlit = material.unlit && material.baseColourMap.image == kNone};
}

}  // namespace

bool needsGlimpse(const Scene& scene) {
    return scene.triangleCount() > kManyTriangles;
}

Scene glimpseOf(const Scene& scene, glm::vec3 eye, const ObjectSet& hidden) {
    Mesh mesh;
    Model model;
    std::map<const Material*, std::uint32_t> numbers;
    for (const NearTriangle& near : nearestTriangles(scene, eye, kGlimpseTriangles, 0).triangles) {
        if (hidden.contains(near.object))
            continue;
        const SceneObject& object = scene.objects()[near.object];
        const Mesh& source = *object.mesh;
        const Surface& surface =
            std::ranges::upper_bound(source.surfaces, near.triangle, {}, &Surface::firstTriangle)[-1];
        const auto [entry, isNew] = numbers.try_emplace(&object.model->materials[surface.material], count(numbers));
        if (isNew)
            model.materials.push_back(withoutMaps(*entry->first));
        if (mesh.surfaces.empty() || mesh.surfaces.back().material != entry->second)
            mesh.surfaces.push_back({count(mesh.triangles), 0, entry->second});
        ++mesh.surfaces.back().triangleCount;
        mesh.triangles.push_back(count(mesh.positions) + glm::uvec3(0, 1, 2));
        std::ranges::copy(placedTriangle(object, near.triangle), std::back_inserter(mesh.positions));
        for (int corner = 0; corner < 3; ++corner)
            mesh.colours.push_back(source.colours.empty() ? glm::u8vec4(255)
                                                          : source.colours[source.triangles[near.triangle][corner]]);
    }
    if (mesh.triangles.empty())
        return {};
    model.meshes.push_back(std::move(mesh));
    model.objects.emplace_back();
    return Scene(std::move(model));
}

}  // namespace hullwalk
