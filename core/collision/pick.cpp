#include "core/collision/pick.h"

#define GLM_ENABLE_EXPERIMENTAL
#include <glm/gtx/intersect.hpp>

namespace hullwalk {

std::optional<glm::vec3> pickSurface(const Scene& scene, const ObjectSet& unseen, glm::vec3 from,
                                     glm::vec3 displacement, float snapAngle) {
    const glm::vec3 unit = glm::normalize(displacement);
    std::vector<const SceneObject*> near;
    for (std::uint32_t index = 0; index < scene.objects().size(); ++index) {
        const SceneObject& object = scene.objects()[index];
        const glm::vec3 middle = object.bounds.centre() - from;
        const float reach = 0.5f * object.bounds.diagonal() + snapAngle * glm::length(middle);
        if (!object.collider && !unseen.contains(index) &&
            glm::length(middle - nearestOnSegment(middle, displacement) * displacement) <= reach)
            near.push_back(&object);
    }

    double nearest = kInfinity;
    for (const SceneObject* object : near) {
        const auto corner = [&](std::uint32_t vertex) {
            return glm::dvec3(transformed(object->transform, object->mesh->positions[vertex]) - from);
        };
        for (const glm::uvec3& triangle : object->mesh->triangles) {
            glm::dvec2 shares(0);
            if (double distance = 0;
                glm::intersectRayTriangle(glm::dvec3(0), glm::dvec3(unit), corner(triangle.x), corner(triangle.y),
                                          corner(triangle.z), shares, distance) &&
                distance > 0)
                nearest = std::min(nearest, distance);
        }
    }

    // A corner may stand in front of what the ray meets, or against the sky, but not far behind it.
    std::optional<glm::vec3> point =
        nearest < kInfinity ? std::optional(from + static_cast<float>(nearest) * unit) : std::nullopt;
    float least = snapAngle;
    for (const SceneObject* object : near) {
        for (const glm::vec3& position : object->mesh->positions) {
            const glm::vec3 corner = transformed(object->transform, position);
            const float along = glm::dot(corner - from, unit);
            if (const float aside = glm::length(corner - from - along * unit);
                aside < least * along && along < nearest * (1 + 3 * snapAngle)) {
                least = aside / along;
                point = corner;
            }
        }
    }
    return point;
}

}  // namespace hullwalk
