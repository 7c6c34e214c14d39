#include "core/scene/scene.h"

namespace hullwalk {

Box Mesh::boundsOf(const Surface& surface) const {
    Box box;
    for (const glm::uvec3& triangle : std::span(triangles).subspan(surface.firstTriangle, surface.triangleCount))
        for (int corner = 0; corner < 3; ++corner)
            box.grow(positions[triangle[corner]]);
    return box;
}

void Scene::add(std::shared_ptr<const Model> model) {
    if (models_.empty())
        origin_ = model->origin;
    for (const Object& source : model->objects) {
        SceneObject object{model.get(), &source, &model->meshes[source.mesh], source.transform, {}};
        object.transform[3] += glm::vec4(fromWorld(model->origin), 0);
        for (const glm::vec3& position : object.mesh->positions)
            object.bounds.grow(transformed(object.transform, position));
        bounds_.grow(object.bounds);
        triangleCount_ += object.mesh->triangles.size();
        objects_.push_back(object);
    }
    models_.push_back(std::move(model));
}

std::vector<Triangle> placedTriangles(const Scene& scene) {
    std::vector<Triangle> triangles;
    triangles.reserve(scene.triangleCount());
    for (const SceneObject& object : scene.objects()) {
        const auto placed = [&](std::uint32_t vertex) {
            return transformed(object.transform, object.mesh->positions[vertex]);
        };
        for (const glm::uvec3& corners : object.mesh->triangles)
            triangles.push_back({placed(corners.x), placed(corners.y), placed(corners.z)});
    }
    return triangles;
}

}  // namespace hullwalk
