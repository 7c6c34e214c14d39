#include "core/scene/joined_mesh.h"

#include <map>

namespace hullwalk {
namespace {

template <class T, class Convert = std::identity>
void appendAttribute(std::vector<T>& all, std::size_t before, const std::vector<T>& added, T absent,
                     Convert convert = {}) {
    if (added.empty())
        return;
    all.resize(before, absent);
    std::ranges::transform(added, std::back_inserter(all), convert);
}

void appendAttributes(Mesh& all, const SceneObject& object) {
    const Mesh& mesh = *object.mesh;
    const std::size_t before = all.positions.size();
    const glm::mat3 forNormals = glm::transpose(glm::inverse(glm::mat3(object.transform)));
    appendAttribute(all.normals, before, mesh.normals, glm::vec3(0),
                    [&](glm::vec3 normal) { return unitOr(forNormals * normal, {}); });
    appendAttribute(all.uvs, before, mesh.uvs, glm::vec2(0));
    appendAttribute(all.secondUvs, before, mesh.secondUvs, glm::vec2(0));
    appendAttribute(all.colours, before, mesh.colours, glm::u8vec4(255));
}

}  // namespace

void appendMaterials(const Model& model, std::vector<Material>& materials, std::vector<Image>& images) {
    for (Material material : model.materials) {
        for (TextureUse* map : {&material.baseColourMap, &material.normalMap, &material.emissiveMap,
                                &material.metallicRoughnessMap, &material.occlusionMap, &material.transmissionMap})
            map->image += map->image != kNone ? count(images) : 0;
        materials.push_back(material);
    }
    images.insert(images.end(), model.images.begin(), model.images.end());
}

void appendShape(Mesh& mesh, const SceneObject& object) {
    const bool isMirrored = glm::determinant(glm::mat3(object.transform)) < 0;
    for (const glm::uvec3& t : object.mesh->triangles)
        mesh.triangles.push_back((isMirrored ? glm::uvec3(t.x, t.z, t.y) : t) + count(mesh.positions));
    for (const glm::vec3& position : object.mesh->positions)
        mesh.positions.push_back(transformed(object.transform, position));
}

Mesh joinedShape(std::span<const SceneObject> objects) {
    Mesh mesh;
    for (const SceneObject& object : objects)
        if (!object.collider)
            appendShape(mesh, object);
    return mesh;
}

Scene asOneObject(const Scene& scene, const std::string& name) {
    const Model& first = *scene.models()[0];
    Model all{.file = first.file, .origin = scene.toWorld({}), .unit = first.unit, .up = first.up};
    Mesh& mesh = all.meshes.emplace_back();
    std::map<const Model*, std::uint32_t> firstMaterials;
    for (const SceneObject& object : scene.objects()) {
        if (object.collider)
            continue;
        const auto [entry, isNew] = firstMaterials.try_emplace(object.model, count(all.materials));
        if (isNew)
            appendMaterials(*object.model, all.materials, all.images);
        for (const Surface& surface : object.mesh->surfaces)
            mesh.surfaces.push_back({count(mesh.triangles) + surface.firstTriangle, surface.triangleCount,
                                     entry->second + surface.material});
        appendAttributes(mesh, object);
        appendShape(mesh, object);
    }
    const auto fill = [&](auto& values, auto absent) {
        values.resize(values.empty() ? 0 : mesh.positions.size(), absent);
    };
    fill(mesh.normals, glm::vec3(0));
    fill(mesh.uvs, glm::vec2(0));
    fill(mesh.secondUvs, glm::vec2(0));
    fill(mesh.colours, glm::u8vec4(255));
    all.objects = {{.name = name}};
    return Scene(std::move(all));
}

void appendTriangle(Mesh& shape, const std::array<glm::vec3, 3>& triangle) {
    shape.triangles.push_back(count(shape.positions) + glm::uvec3(0, 1, 2));
    shape.positions.insert(shape.positions.end(), triangle.begin(), triangle.end());
}

}  // namespace hullwalk
