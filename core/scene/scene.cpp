#include "core/scene/scene.h"

#include <glm/ext/matrix_transform.hpp>

namespace hullwalk {

Box Mesh::boundsOf(const Surface& surface) const {
    Box box;
    for (const glm::uvec3& triangle : std::span(triangles).subspan(surface.firstTriangle, surface.triangleCount))
        for (int corner = 0; corner < 3; ++corner)
            box.grow(positions[triangle[corner]]);
    return box;
}

void Scene::add(std::shared_ptr<const Model> model, const ModelPlacement& placement) {
    glm::dmat4 toScene = glm::scale(glm::rotate(glm::dmat4(1), glm::radians(placement.degrees), glm::dvec3(kUp)),
                                    glm::dvec3(placement.scale));
    const glm::dvec3 origin = placement.position + transformed(toScene, model->origin);
    if (models_.empty())
        origin_ = origin;
    toScene[3] = {origin - origin_, 1};
    if (model->start && !start_)
        start_ = transformed(toScene, glm::dvec3(*model->start));
    for (const Object& source : model->objects) {
        SceneObject object{
            model.get(), &source, &model->meshes[source.mesh], toScene * glm::dmat4(source.transform), {}};
        for (const glm::vec3& position : object.mesh->positions)
            object.bounds.grow(transformed(object.transform, position));
        bounds_.grow(object.bounds);
        triangleCount_ += object.mesh->triangles.size();
        objects_.push_back(object);
    }
    models_.push_back(std::move(model));
}

std::vector<std::string> Scene::warnings() const {
    std::vector<std::string> all;
    for (const std::shared_ptr<const Model>& model : models_)
        all.insert(all.end(), model->warnings.begin(), model->warnings.end());
    return all;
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
