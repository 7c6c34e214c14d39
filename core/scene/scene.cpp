#include "core/scene/scene.h"

#include <bit>
#include <map>

#include "core/base/four.h"
#include "core/scene/collider_names.h"
#include "core/scene/door.h"

namespace hullwalk {
namespace {

/// As `transformed` would place each point, but in vector code.
Box placedBoundsOf(std::span<const glm::vec3> points, const glm::mat4& transform) {
    const auto columns = std::bit_cast<std::array<Four, 4>>(transform);
    Four low = Four{} + kInfinity;
    Four high = -low;
    for (const glm::vec3& point : points) {
        const Four placed = (columns[0] * point.x + columns[1] * point.y) + (columns[2] * point.z + columns[3]);
        low = placed < low ? placed : low;
        high = placed > high ? placed : high;
    }
    return {{low[0], low[1], low[2]}, {high[0], high[1], high[2]}};
}

}  // namespace

Box Mesh::boundsOf(const Surface& surface) const {
    Box box;
    for (const glm::uvec3& triangle : std::span(triangles).subspan(surface.firstTriangle, surface.triangleCount))
        for (int corner = 0; corner < 3; ++corner)
            box.grow(positions[triangle[corner]]);
    return box;
}

void Scene::add(std::shared_ptr<const Model> model, const ModelPlacement& placement, ColliderRule rule) {
    glm::dmat4 toScene = placement.matrix();
    const glm::dvec3 origin = transformed(toScene, model->origin);
    if (models_.empty())
        origin_ = origin;
    toScene[3] = {origin - origin_, 1};
    if (model->start && !start_)
        start_ = transformed(toScene, glm::dvec3(*model->start));
    const std::vector<ColliderRole> roles = colliderRoles(*model, rule);
    Box own;
    std::map<const Mesh*, std::shared_ptr<const DoorParts>> doors;
    for (const Object& source : model->objects) {
        SceneObject object{
            model.get(), &source, &model->meshes[source.mesh], toScene * glm::dmat4(source.transform), {}};
        const ColliderRole& role = roles[static_cast<std::size_t>(&source - model->objects.data())];
        object.collider = role.isHidden;
        object.given = role.shape;
        object.bounds = placedBoundsOf(object.mesh->positions, object.transform);
        own.grow(object.bounds);
        if (isDoor(source) && !doors.contains(object.mesh))
            doors[object.mesh] = partsOfDoor(object);
        if (isDoor(source))
            object.door = doors[object.mesh];
        triangleCount_ += object.mesh->triangles.size();
        objects_.push_back(object);
    }
    bounds_.grow(own);
    // A model's own box would grow when it is turned.
    const Box content = model->content.empty() ? own : model->content.placed(toScene);
    content_.grow(content.diagonal() < own.diagonal() / 2 ? content : own);
    models_.push_back(std::move(model));
    transforms_.emplace_back(toScene);
}

Scene Scene::only(std::span<const std::uint32_t> objects) const {
    Scene part;
    part.origin_ = origin_;
    part.models_ = models_;
    part.transforms_ = transforms_;
    for (const std::uint32_t object : objects) {
        part.objects_.push_back(objects_[object]);
        part.bounds_.grow(objects_[object].bounds);
        part.triangleCount_ += objects_[object].mesh->triangles.size();
    }
    return part;
}

std::vector<std::uint32_t> Scene::objectsOf(const Model& model) const {
    std::vector<std::uint32_t> indices;
    for (std::uint32_t index = 0; index < objects_.size(); ++index)
        if (objects_[index].model == &model)
            indices.push_back(index);
    return indices;
}

glm::mat4 Scene::transformOf(const Model& model) const {
    const auto found = std::ranges::find_if(models_, [&](const auto& one) { return one.get() == &model; });
    return transforms_[static_cast<std::size_t>(found - models_.begin())];
}

std::vector<Warning> Scene::warnings() const {
    std::vector<Warning> all = warnings_;
    for (const std::shared_ptr<const Model>& model : models_)
        all.insert(all.end(), model->warnings.begin(), model->warnings.end());
    return all;
}

}  // namespace hullwalk
