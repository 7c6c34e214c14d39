// The two sides of a polygon may be cut into different triangles, but both have one whose least corner is the
// polygon's, and both have the same plane. So a triangle is looked up by its least corner and its normal.
#include "core/import/common/backed_faces.h"

#include <bit>

namespace hullwalk {
namespace {

/// An open-addressed table of the faces seen so far, by hash alone: a false match only costs a second draw call.
class SeenFaces {
public:
    explicit SeenFaces(std::size_t most) : slots_(std::bit_ceil(most + most / 2 + 1)) {}

    /// Returns the material of an earlier face that lies back to back with this one, or kNone.
    std::uint32_t add(const Triangle& corners, std::uint32_t material) {
        const glm::vec3 normal = unitOr(glm::cross(corners[1] - corners[0], corners[2] - corners[0]), {});
        const glm::vec3 least = std::ranges::min(corners, {}, [](glm::vec3 p) { return std::tuple(p.x, p.y, p.z); });
        const bool front = glm::dot(normal, {0.31f, 0.57f, 0.76f}) > 0;
        const glm::ivec3 direction = glm::round((front ? 16.0f : -16.0f) * normal);
        std::uint64_t hash = 0;
        for (int axis = 0; axis < 3; ++axis) {
            hash ^= std::uint64_t{std::bit_cast<std::uint32_t>(least[axis] + 0.0f)} << 8U;
            hash = (hash + static_cast<std::uint8_t>(direction[axis])) * 0x9E3779B97F4A7C15ULL;
            hash ^= hash >> 29U;
        }
        const std::uint32_t check = static_cast<std::uint32_t>(hash >> 32U) & ~1U;
        for (std::size_t index = hash;; ++index) {
            Slot& slot = slots_[index & (slots_.size() - 1)];
            if (slot.material == kNone)
                slot = {check | (front ? 1U : 0U), material};
            if ((slot.check & ~1U) == check)
                return ((slot.check & 1U) != 0) != front ? slot.material : kNone;
        }
    }

private:
    struct Slot {
        std::uint32_t check = 0;  // the lowest bit tells the side
        std::uint32_t material = kNone;
    };

    std::vector<Slot> slots_;
};

void markIn(const Object& object, Model& model, SeenFaces& seen) {
    const Mesh& mesh = model.meshes[object.mesh];
    const bool variesWithin = !mesh.colours.empty() || !mesh.uvs.empty();
    const auto corner = [&](std::uint32_t vertex) { return transformed(object.transform, mesh.positions[vertex]); };
    for (const Surface& surface : mesh.surfaces)
        for (const glm::uvec3& t : std::span(mesh.triangles).subspan(surface.firstTriangle, surface.triangleCount))
            if (const std::uint32_t other = seen.add({corner(t.x), corner(t.y), corner(t.z)}, surface.material);
                other != kNone && (other != surface.material || variesWithin))
                model.materials[other].backed = model.materials[surface.material].backed = true;
}

}  // namespace

void markBackedMaterials(Model& model) {
    std::size_t triangles = 0;
    bool allAlike = true;
    for (const Mesh& mesh : model.meshes) {
        triangles += mesh.triangles.size();
        for (const Surface& surface : mesh.surfaces)
            allAlike &= mesh.colours.empty() && mesh.uvs.empty() &&
                        surface.material == model.meshes[model.objects[0].mesh].surfaces[0].material;
    }
    if (allAlike)
        return;
    SeenFaces seen(triangles);
    std::vector<bool> done(model.meshes.size());
    for (const Object& object : model.objects) {
        if (!done[object.mesh])
            markIn(object, model, seen);
        done[object.mesh] = true;
    }
}

}  // namespace hullwalk
