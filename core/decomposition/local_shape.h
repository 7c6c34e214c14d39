#pragma once

#include "core/decomposition/hull_fitter.h"
#include "core/scene/scene.h"

namespace hullwalk {

/// The shape of some objects, at a standard size. Where they are all placed alike and not stretched, it is in their
/// meshes' own coordinates, and so has the same bits however they are turned, scaled or moved. A random search needs
/// that to give the same result, since the last digit of one vertex can send it another way.
class LocalShape {
public:
    /// Of all the objects but the colliders.
    explicit LocalShape(std::span<const SceneObject> objects);

    [[nodiscard]] const Mesh& mesh() const { return mesh_; }
    [[nodiscard]] float fromMetres(float length) const { return length / scale_; }
    [[nodiscard]] FittedHull inScene(const FittedHull& local) const;

private:
    Mesh mesh_;
    glm::dmat4 toScene_{1};
    float scale_ = 1;  // m for each unit of the mesh
};

}  // namespace hullwalk
