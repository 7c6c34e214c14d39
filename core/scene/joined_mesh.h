#pragma once

#include "core/scene/scene.h"

namespace hullwalk {

/// Adds the model's materials and images to those of another.
void appendMaterials(const Model& model, std::vector<Material>& materials, std::vector<Image>& images);

/// Adds the object's positions and triangles, as it is placed. A mirrored one's are turned right side out.
void appendShape(Mesh& mesh, const SceneObject& object);

/// The shape of all the objects but the colliders.
[[nodiscard]] Mesh joinedShape(std::span<const SceneObject> objects);

/// A scene of one object, which has the shape and the materials of all the objects but the colliders.
[[nodiscard]] Scene asOneObject(const Scene& scene, const std::string& name);

/// To a mesh that has only positions and triangles. It gets corners of its own.
void appendTriangle(Mesh& shape, const std::array<glm::vec3, 3>& triangle);

}  // namespace hullwalk
