#include "core/decomposition/local_shape.h"

#include <glm/gtc/matrix_transform.hpp>

#include "core/geometry/bounding.h"
#include "core/scene/joined_mesh.h"

namespace hullwalk {
namespace {

constexpr int kSizeExponent = 6;  // from 32 to 64 across, a hull is resolved as finely as floats allow

bool isSimilarity(const glm::dmat3& linear) {
    const glm::dmat3 excess = glm::transpose(linear) * linear / lengthSquared(linear[0]) - glm::dmat3(1);
    return lengthSquared(excess[0]) + lengthSquared(excess[1]) + lengthSquared(excess[2]) < 1e-10;
}

}  // namespace

LocalShape::LocalShape(std::span<const SceneObject> objects) {
    std::vector<SceneObject> own;
    std::ranges::remove_copy_if(objects, std::back_inserter(own), &SceneObject::collider);
    if (own.empty())
        return;
    if (const glm::mat4 first = own[0].transform;
        isSimilarity(glm::mat3(first)) && std::ranges::count(own, first, &SceneObject::transform) == std::ssize(own)) {
        toScene_ = first;
        for (SceneObject& object : own)
            object.transform = glm::mat4(1);
    }
    mesh_ = joinedShape(own);

    // A power of two changes no digit.
    int exponent = 0;
    (void)std::frexp(std::max(largest(boundsOf(mesh_.positions).size()), 1e-20f), &exponent);
    const float unit = std::ldexp(1.0f, exponent - kSizeExponent);
    for (glm::vec3& position : mesh_.positions)
        position /= unit;
    toScene_ = glm::scale(toScene_, glm::dvec3(unit));
    scale_ = static_cast<float>(glm::length(glm::dvec3(toScene_[0])));
}

FittedHull LocalShape::inScene(const FittedHull& local) const {
    std::vector<glm::vec3> vertices;
    for (const glm::vec3& vertex : local.hull.vertices)
        vertices.emplace_back(transformed(toScene_, glm::dvec3(local.hull.centroid) + glm::dvec3(vertex)));
    return {convexHull(vertices), {scale_ * local.gap.distance, transformed(toScene_, glm::dvec3(local.gap.point))}};
}

}  // namespace hullwalk
