#include "core/scene/nearest_triangles.h"

namespace hullwalk {
namespace {

float awayFrom(glm::vec3 centre, const Box& box) {
    return std::max(0.0f, largest(glm::max(box.low - centre, centre - box.high)));
}

/// Returns how far the nearest one that is left out is.
float keepNearest(std::vector<NearTriangle>& near, std::size_t wanted, float leastReach) {
    if (near.size() <= wanted)
        return kInfinity;
    std::ranges::nth_element(near, near.begin() + static_cast<std::ptrdiff_t>(wanted), {}, &NearTriangle::away);
    const float reach = std::max(near[wanted].away, leastReach);
    std::erase_if(near, [reach](const NearTriangle& one) { return one.away > reach; });
    return reach;
}

/// In the mesh's own coordinates, a box around all that is within reach. It spares most triangles their transform.
Box reachInMesh(const SceneObject& object, glm::vec3 centre, float reach) {
    const glm::dmat4 transform = object.transform;
    const glm::dmat3 linear(transform);
    const double longest = std::max({glm::length(linear[0]), glm::length(linear[1]), glm::length(linear[2])});
    if (reach == kInfinity || !(std::abs(glm::determinant(linear)) > 1e-3 * longest * longest * longest))
        return {glm::vec3(-kInfinity), glm::vec3(kInfinity)};
    const float rounding = 1e-3f * (reach + largest(glm::abs(centre)) + largest(glm::abs(glm::vec3(transform[3]))));
    return Box{centre, centre}.padded(reach + rounding).placed(glm::inverse(transform));
}

/// Narrows the reach to that of the wanted number among every `stride`th triangle.
std::vector<NearTriangle> search(const Scene& scene, glm::vec3 centre, std::size_t wanted, std::uint32_t stride,
                                 float leastReach, float& reach) {
    std::vector<std::pair<float, std::uint32_t>> objects;
    for (std::uint32_t index = 0; index < scene.objects().size(); ++index)
        if (!scene.objects()[index].collider)
            objects.emplace_back(awayFrom(centre, scene.objects()[index].bounds), index);
    std::ranges::sort(objects);
    std::vector<NearTriangle> near;
    std::size_t full = 2 * wanted;
    std::uint32_t triangle = 0;
    for (const auto& [away, index] : objects) {
        if (away > reach)
            break;
        const SceneObject& object = scene.objects()[index];
        const std::span<const glm::vec3> positions = object.mesh->positions;
        const std::span<const glm::uvec3> triangles = object.mesh->triangles;
        const Box inReach = reachInMesh(object, centre, reach);
        for (; triangle < triangles.size(); triangle += stride) {
            const glm::uvec3 t = triangles[triangle];
            if (!boundsOf(std::array{positions[t.x], positions[t.y], positions[t.z]}).overlaps(inReach))
                continue;
            if (const float own = awayFrom(centre, boundsOf(placedTriangle(object, triangle))); own <= reach)
                near.push_back({own, index, triangle});
            if (near.size() > full) {
                reach = std::min(reach, keepNearest(near, wanted, leastReach));
                full = 2 * std::max(near.size(), wanted);
            }
        }
        triangle -= count(triangles);
    }
    reach = std::min(reach, keepNearest(near, wanted, leastReach));
    return near;
}

}  // namespace

Triangle placedTriangle(const SceneObject& object, std::uint32_t triangle) {
    const auto corner = [&](int which) {
        return transformed(object.transform, object.mesh->positions[object.mesh->triangles[triangle][which]]);
    };
    return {corner(0), corner(1), corner(2)};
}

NearestTriangles nearestTriangles(const Scene& scene, glm::vec3 centre, std::size_t wanted, float leastReach) {
    constexpr std::uint32_t kStride = 61;
    float reach = kInfinity;
    // A sample gives a reach that is somewhat too large, with which the full search passes over most triangles.
    (void)search(scene, centre, 100 + 3 * wanted / 2 / kStride, kStride, leastReach, reach);
    std::vector<NearTriangle> near = search(scene, centre, wanted, 1, leastReach, reach);
    std::ranges::sort(near, {}, [](const NearTriangle& one) { return std::pair(one.object, one.triangle); });
    return {std::move(near), Box{centre, centre}.padded(reach)};
}

}  // namespace hullwalk
