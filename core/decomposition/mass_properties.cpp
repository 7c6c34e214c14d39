// Moments of a polyhedron by the divergence theorem, as a sum over signed tetrahedra (Blow and Binstock, 2004).
#include "core/decomposition/mass_properties.h"

#include "core/decomposition/common/mesh_interior.h"
#include "core/geometry/moments.h"
#include "core/scene/joined_mesh.h"

namespace hullwalk {
namespace {

Moments ofSheet(std::span<const Triangle> triangles, glm::dvec3 origin) {
    Moments moments;
    for (const auto& [a, b, c] : triangles)
        moments.addSimplex({glm::dvec3(a) - origin, glm::dvec3(b) - origin, glm::dvec3(c) - origin}, areaOf({a, b, c}));
    return moments;
}

Moments ofOneSolid(std::span<const Triangle> triangles, glm::dvec3 origin) {
    Moments moments;
    for (const auto& [a, b, c] : triangles)
        moments.addTetrahedron(glm::dvec3(0), glm::dvec3(a) - origin, glm::dvec3(b) - origin, glm::dvec3(c) - origin);
    return moments;
}

/// The lines stand on a Fibonacci lattice, in which no two have the same x or z, so that no wall can hide between rows.
/// The sound ones stand in for those that pass through a hole.
Moments alongLines(const MeshInterior& interior, glm::dvec3 origin) {
    constexpr int kLines = 121'393;
    constexpr int kStride = 75'025;
    const Box& box = interior.tree().bounds();
    const double area = double{box.size().x} * box.size().z / kLines;
    Moments moments;
    int sound = 0;
    for (std::int64_t line = 0; line < kLines; ++line) {
        const glm::vec3 share = (glm::vec3(line, 0, line * kStride % kLines) + 0.5f) / float{kLines};
        const glm::vec3 foot = box.low + share * box.size();
        const std::optional<std::vector<glm::dvec2>> spans = interior.materialAlong(foot);
        sound += spans ? 1 : 0;
        for (const glm::dvec2& span : spans.value_or(std::vector<glm::dvec2>()))
            moments.addSimplex(
                {glm::dvec3(foot.x, span.x, foot.z) - origin, glm::dvec3(foot.x, span.y, foot.z) - origin},
                area * (span.y - span.x));
    }
    const double scale = static_cast<double>(kLines) / std::max(sound, 1);
    return {scale * moments.size, scale * moments.first, scale * moments.second};
}

/// With its holes closed, since the volume behind one would else be missed.
MeshInterior closedInterior(Mesh mesh) {
    MeshInterior interior(WeldedMesh(mesh, glm::mat4(1)));
    const std::vector<Triangle> caps = interior.caps();
    if (caps.empty())
        return interior;
    for (const Triangle& cap : caps)
        appendTriangle(mesh, cap);
    return MeshInterior(WeldedMesh(mesh, glm::mat4(1)));
}

}  // namespace

MassProperties massPropertiesOf(std::span<const SceneObject> objects) {
    const MeshInterior interior = closedInterior(joinedShape(objects));
    const Box& box = interior.tree().bounds();
    const glm::dvec3 origin = box.centre();
    Moments moments = interior.isOneSolid() ? ofOneSolid(interior.triangles(), origin) : alongLines(interior, origin);
    const bool isSolid = std::abs(moments.size) > 1e-7 * std::pow(box.diagonal(), 3);
    const double volume = isSolid ? std::abs(moments.size) : 0;
    if (!isSolid)
        moments = ofSheet(interior.triangles(), origin);
    if (moments.size == 0)
        return {0, origin};
    return {volume, origin + moments.centre(), moments.inertia(), isSolid ? interior.openShare() : 0};
}

}  // namespace hullwalk
