#include "core/volumes/preview_volumes.h"

namespace hullwalk {
namespace {

struct NearTriangle {
    float away;  // m, along the axis on which it is farthest
    std::uint32_t object;
    std::uint32_t triangle;
};

float awayFrom(glm::vec3 centre, const Box& box) {
    return std::max(0.0f, largest(glm::max(box.low - centre, centre - box.high)));
}

Triangle placedTriangle(const SceneObject& object, std::uint32_t triangle) {
    const auto corner = [&](int which) {
        return transformed(object.transform, object.mesh->positions[object.mesh->triangles[triangle][which]]);
    };
    return {corner(0), corner(1), corner(2)};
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

}  // namespace

PreviewRegion previewRegionAround(const Scene& scene, glm::vec3 centre, std::size_t triangles, float leastReach) {
    std::vector<std::pair<float, std::uint32_t>> objects;
    for (std::uint32_t index = 0; index < scene.objects().size(); ++index)
        if (!scene.objects()[index].collider)
            objects.emplace_back(awayFrom(centre, scene.objects()[index].bounds), index);
    std::ranges::sort(objects);
    std::vector<NearTriangle> near;
    float reach = kInfinity;
    std::size_t full = 2 * triangles;
    for (const auto& [away, index] : objects) {
        const SceneObject& object = scene.objects()[index];
        for (std::uint32_t triangle = 0; triangle < object.mesh->triangles.size() && away <= reach; ++triangle) {
            if (const float own = awayFrom(centre, boundsOf(placedTriangle(object, triangle))); own <= reach)
                near.push_back({own, index, triangle});
            if (near.size() > full) {
                reach = std::min(reach, keepNearest(near, triangles, leastReach));
                full = 2 * std::max(near.size(), triangles);
            }
        }
    }
    reach = std::min(reach, keepNearest(near, triangles, leastReach));
    std::ranges::sort(near, {}, [](const NearTriangle& one) { return std::pair(one.object, one.triangle); });

    Model part{.meshes = {Mesh()}};
    for (const SceneObject& object : scene.objects())
        part.objects.push_back({.name = object.source->name});
    for (const NearTriangle& one : near) {
        if (std::uint32_t& mesh = part.objects[one.object].mesh; mesh == 0) {
            mesh = count(part.meshes);
            part.meshes.emplace_back();
        }
        Mesh& mesh = part.meshes.back();
        mesh.triangles.push_back(count(mesh.positions) + glm::uvec3(0, 1, 2));
        std::ranges::copy(placedTriangle(scene.objects()[one.object], one.triangle),
                          std::back_inserter(mesh.positions));
    }
    return {Scene(std::move(part)), Box{centre, centre}.padded(reach)};
}

}  // namespace hullwalk
