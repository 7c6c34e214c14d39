#include "core/volumes/build_volumes.h"

#include <tbb/parallel_for.h>

#include <map>

#include "core/base/tolerances.h"
#include "core/geometry/bounding.h"
#include "core/volumes/tight_cover.h"

namespace hullwalk {
namespace {

/// A mesh at one scale, which objects share. It is built as its first object is turned, so that floors stay floors.
struct Shape {
    const Mesh* mesh;
    glm::mat4 transform;
    std::uint32_t users = 0;
};

using ShapeKey = std::pair<const Mesh*, std::array<std::int64_t, 10>>;

/// Equal for transforms that differ by a rigid motion; for axis-aligned boxes, by a shift.
ShapeKey keyOf(const SceneObject& object, VolumeKind kind) {
    constexpr double kSteps = 1U << 18U;
    const glm::dmat3 linear = glm::mat3(object.transform);
    const glm::dmat3 invariant = kind == VolumeKind::Box ? linear : glm::transpose(linear) * linear;
    const double size =
        largest(glm::max(glm::abs(invariant[0]), glm::max(glm::abs(invariant[1]), glm::abs(invariant[2]))));
    ShapeKey key{object.mesh, {}};
    key.second[9] = std::llround(std::log2(size));
    for (int i = 0; i < 9; ++i)
        key.second[static_cast<std::size_t>(i)] =
            std::llround(invariant[i / 3][i % 3] * kSteps / std::exp2(key.second[9]));
    return key;
}

/// A transform that squashes the mesh has no inverse worth the name, so its shape cannot be placed elsewhere.
bool isShareable(const glm::dmat3& linear) {
    const double longest = std::max({glm::length(linear[0]), glm::length(linear[1]), glm::length(linear[2])});
    return std::abs(glm::determinant(linear)) > 1e-4 * longest * longest * longest;
}

/// Fills in each object's placement, and returns its shape.
std::vector<std::uint32_t> findShapes(const Scene& scene, VolumeKind kind, std::vector<Shape>& shapes,
                                      std::vector<Placement>& placements) {
    std::map<ShapeKey, std::uint32_t> known;
    std::vector<std::uint32_t> shapeOf;
    for (const SceneObject& object : scene.objects()) {
        std::uint32_t shape = count(shapes);
        if (isShareable(glm::mat3(object.transform)))
            shape = known.try_emplace(keyOf(object, kind), shape).first->second;
        if (shape == shapes.size())
            shapes.push_back({object.mesh, object.transform});
        shapeOf.push_back(shape);

        Placement& placement = placements.emplace_back();
        if (shapes[shape].users++ > 0) {
            const glm::dmat4 fromFirst =
                glm::dmat4(object.transform) * glm::inverse(glm::dmat4(shapes[shape].transform));
            placement = {glm::dmat3(fromFirst), glm::dvec3(fromFirst[3]), false};
        }
    }
    return shapeOf;
}

VolumeStore oneForEachTriangle(const WeldedMesh& mesh, Progress& progress) {
    VolumeStore volumes;
    FarthestFirst grown;
    for (std::uint32_t triangle = 0; triangle < mesh.triangles().size(); ++triangle) {
        grown.grow(mesh.corners(triangle));
        volumes.add(makePolytope(grown));
        progress.advance(1);
    }
    return volumes;
}

VolumeStore tightVolumes(const WeldedMesh& mesh, float tolerance, Progress& progress) {
    if (tolerance <= 0)
        return oneForEachTriangle(mesh, progress);
    const SurfaceIndex surface(mesh);
    const std::vector<Batch> batches = makeBatches(mesh);
    std::vector<VolumeStore> stores(batches.size());
    tbb::parallel_for(std::size_t{0}, batches.size(), [&](std::size_t batch) {
        stores[batch] = coverTightly(mesh, surface, batches[batch], tolerance);
        progress.advance(batches[batch].triangleCount);
    });
    return VolumeStore::joined(stores);
}

Polytope oneBound(std::span<const glm::vec3> points, const VolumeSettings& settings) {
    switch (settings.kind) {
        case VolumeKind::Single: return farthestFirstBound(points, static_cast<std::size_t>(settings.maxPlanes));
        case VolumeKind::Obb: return orientedBound(points);
        case VolumeKind::Box: return axisAlignedBound(points);
        case VolumeKind::Sphere: return sphereBound(points);
        default: return convexHull(points);
    }
}

}  // namespace

float toleranceFor(const Scene& scene, const VolumeSettings& settings) {
    return settings.tolerance.value_or(std::min(kDefaultTolerance, kSmallModelTolerance * scene.bounds().diagonal()));
}

VolumeSet buildVolumes(const Scene& scene, const VolumeSettings& settings, Progress& progress) {
    VolumeSet set;
    std::vector<Shape> shapes;
    const std::vector<std::uint32_t> shapeOf = findShapes(scene, settings.kind, shapes, set.placements);
    std::size_t triangles = 0;
    for (const Shape& shape : shapes)
        triangles += shape.mesh->triangles.size();
    progress.begin("Building volumes", triangles);

    const float tolerance = toleranceFor(scene, settings);
    std::vector<VolumeStore> stores(shapes.size());
    tbb::parallel_for(std::size_t{0}, shapes.size(), [&](std::size_t shape) {
        const WeldedMesh mesh(*shapes[shape].mesh, shapes[shape].transform);
        if (settings.kind == VolumeKind::Tight) {
            stores[shape] = tightVolumes(mesh, tolerance, progress);
        } else if (!mesh.triangles().empty()) {
            stores[shape].add(oneBound(mesh.positions(), settings));
            progress.advance(mesh.triangles().size());
        }
    });

    std::vector<std::uint32_t> firstStored{0};
    for (const VolumeStore& store : stores)
        firstStored.push_back(firstStored.back() + store.size());
    set.store = VolumeStore::joined(stores);
    for (std::uint32_t object = 0; object < shapeOf.size(); ++object)
        for (std::uint32_t stored = firstStored[shapeOf[object]]; stored < firstStored[shapeOf[object] + 1]; ++stored)
            set.placed.push_back({stored, object});
    return set;
}

}  // namespace hullwalk
