#include "core/navigation/floor/solids.h"

#include "core/scene/door.h"

namespace hullwalk {
namespace {

/// The highest if `sign` is 1, and the lowest if it is -1.
std::optional<SurfacePoint> extremeOn(const Solids& solids, glm::vec3 point, float low, float high, float sign) {
    const Box line{{point.x, point.y + low, point.z}, {point.x, point.y + high, point.z}};
    std::optional<SurfacePoint> best;
    solids.tree().forEachIn(line, [&](std::uint32_t triangle) {
        const std::optional<float> height = heightOn(solids.triangles()[triangle], point);
        if (height && *height >= line.low.y && *height <= line.high.y &&
            (!best || sign * *height > sign * best->point.y))
            best = {{point.x, *height, point.z}, triangle};
    });
    return best;
}

}  // namespace

Solids::Solids(const Scene& scene, const CollisionFilter& filter) {
    for (std::uint32_t index = 0; index < scene.objects().size(); ++index) {
        const SceneObject& object = scene.objects()[index];
        if (object.collider || filter.ignores(index))
            continue;
        const Mesh& mesh = filter.opened.contains(index) ? object.door->frame : *object.mesh;
        const bool isMirrored = glm::determinant(glm::mat3(object.transform)) < 0;
        for (const glm::uvec3& triangle : mesh.triangles) {
            const auto corner = [&](int which) {
                return transformed(object.transform, mesh.positions[triangle[which]]);
            };
            triangles_.push_back({corner(0), corner(isMirrored ? 2 : 1), corner(isMirrored ? 1 : 2)});
        }
        objects_.resize(triangles_.size(), index);
    }
    index();
}

Solids::Solids(const Sweeper& sweeper) {
    for (VolumeId id = 0; id < sweeper.world().volumeCount(); ++id) {
        if (sweeper.ignores(id))
            continue;
        const Polytope volume = sweeper.world().volumes().polytope(id);
        std::ranges::copy(placedFaces(volume), std::back_inserter(triangles_));
        objects_.resize(triangles_.size(), sweeper.world().objectOf(id));
    }
    index();
}

void Solids::index() {
    std::vector<Box> boxes;
    boxes.reserve(triangles_.size());
    for (const Triangle& triangle : triangles_)
        boxes.push_back(boundsOf(triangle));
    tree_ = Bvh8(boxes);
}

std::optional<SurfacePoint> Solids::highest(glm::vec3 point, float low, float high) const {
    return extremeOn(*this, point, low, high, 1);
}

std::optional<SurfacePoint> Solids::lowest(glm::vec3 point, float low, float high) const {
    return extremeOn(*this, point, low, high, -1);
}

std::optional<SurfacePoint> Solids::firstBetween(glm::vec3 from, glm::vec3 to) const {
    std::optional<SurfacePoint> first;
    double least = 2;
    tree_.forEachIn(boundsOf(std::array{from, to}), [&](std::uint32_t triangle) {
        if (const double share = piercing(triangles_[triangle], from, to - from).value_or(2); share < least) {
            least = share;
            first = {glm::mix(from, to, static_cast<float>(share)), triangle};
        }
    });
    return first;
}

}  // namespace hullwalk
