// The nearest triangles as they are, and splats for all the rest: a sample, each enlarged to stand for those around it.
#include "app/render/glimpse.h"

#include <map>
#include <random>

#include "core/scene/nearest_triangles.h"

namespace hullwalk {
namespace {

constexpr std::size_t kManyTriangles = 2'000'000;
constexpr std::size_t kNearTriangles = 25'000;
constexpr std::size_t kSplats = 40'000;
constexpr float kSplatOverlap = 4;  // how often the splats cover the surface; at random, 2 % of it then stays bare

Material withoutMaps(const Material& material) {
    // A map scales the colour, which is then mostly white, and the glow.
    const glm::vec4 shade(glm::vec3(material.baseColourMap.image != kNone ? 0.5f : 1), 1);
    return {.baseColour = shade * material.baseColour,
            .emissive = material.emissiveMap.image != kNone ? glm::vec3(0) : material.emissive,
            .alphaMode = material.alphaMode,
            .unlit = material.unlit && material.baseColourMap.image == kNone};
}

/// Triangles of any objects, as one model.
class Collage {
public:
    void add(const SceneObject& object, std::uint32_t triangle, const Triangle& corners) {
        const Mesh& source = *object.mesh;
        const Surface& surface = std::ranges::upper_bound(source.surfaces, triangle, {}, &Surface::firstTriangle)[-1];
        triangles_[&object.model->materials[surface.material]].push_back(count(mesh_.positions) + glm::uvec3(0, 1, 2));
        mesh_.positions.insert(mesh_.positions.end(), corners.begin(), corners.end());
        for (int corner = 0; corner < 3; ++corner)
            mesh_.colours.push_back(source.colours.empty() ? glm::u8vec4(255)
                                                           : source.colours[source.triangles[triangle][corner]]);
    }

    [[nodiscard]] Scene take() {
        if (triangles_.empty())
            return {};
        Model model{.objects = {{}}};
        for (const auto& [material, own] : triangles_) {
            mesh_.surfaces.push_back({count(mesh_.triangles), count(own), count(model.materials)});
            mesh_.triangles.insert(mesh_.triangles.end(), own.begin(), own.end());
            model.materials.push_back(withoutMaps(*material));
        }
        model.meshes.push_back(std::move(mesh_));
        return Scene(std::move(model));
    }

private:
    Mesh mesh_;
    std::map<const Material*, std::vector<glm::uvec3>> triangles_;
};

/// No splat reaches into the region.
void addSplats(const Scene& scene, const ObjectSet& hidden, const Box& region, Collage& collage) {
    const std::size_t stride = scene.triangleCount() / kSplats + 1;
    const float enlargement = std::sqrt(kSplatOverlap * static_cast<float>(stride));
    const float largestSplat = scene.content().diagonal() / 60;
    std::minstd_rand random;
    std::size_t next = 0;
    for (std::uint32_t index = 0; index < scene.objects().size(); ++index) {
        const SceneObject& object = scene.objects()[index];
        if (object.collider || hidden.contains(index))
            continue;
        for (; next < object.mesh->triangles.size(); next += 1 + random() % (2 * stride)) {
            Triangle corners = placedTriangle(object, static_cast<std::uint32_t>(next));
            const Box box = boundsOf(corners);
            if (box.overlaps(region))
                continue;
            const glm::vec3 middle = (corners[0] + corners[1] + corners[2]) / 3.0f;
            const float room = std::min(largestSplat, largest(glm::max(region.low - middle, middle - region.high)));
            const float scale = std::clamp(room / largest(box.size()), 1.0f, enlargement);
            for (glm::vec3& corner : corners)
                corner = middle + scale * (corner - middle);
            collage.add(object, static_cast<std::uint32_t>(next), corners);
        }
        next -= object.mesh->triangles.size();
    }
}

}  // namespace

bool needsGlimpse(const Scene& scene) {
    return scene.triangleCount() > kManyTriangles;
}

Scene glimpseOf(const Scene& scene, glm::vec3 eye, const ObjectSet& hidden) {
    NearestTriangles near{{}, {eye, eye}};
    if (scene.bounds().padded(0.02f * scene.content().diagonal()).contains(near.region))
        near = nearestTriangles(scene, eye, kNearTriangles, 0);
    Collage collage;
    for (const NearTriangle& one : near.triangles)
        if (const SceneObject& object = scene.objects()[one.object]; !hidden.contains(one.object))
            collage.add(object, one.triangle, placedTriangle(object, one.triangle));
    addSplats(scene, hidden, near.region, collage);
    return collage.take();
}

}  // namespace hullwalk
