#include "core/volumes/build_volumes.h"

#include <tbb/parallel_for.h>

#include <map>

#include "core/geometry/bounding.h"
#include "core/scene/door.h"
#include "core/volumes/common/vast_triangles.h"
#include "core/volumes/compact/compact_cover.h"
#include "core/volumes/tight/tight_cover.h"

namespace hullwalk {
namespace {

/// How one object's volumes are made.
struct Recipe {
    std::optional<VolumeKind> kind;  // it gets none without
    float tolerance;
    const DoorParts* door = nullptr;  // its frame and its leaf get volumes of their own

    bool operator<(const Recipe& other) const {
        return std::tie(kind, tolerance, door) < std::tie(other.kind, other.tolerance, other.door);
    }
};

std::vector<Recipe> recipesFor(const Scene& scene, const VolumeSettings& settings) {
    if (settings.kind == VolumeKind::Given && !hasGivenColliders(scene))
        throw Error(
            "the model comes with no colliders; name them UCX_… or …-convcolonly, add a file of them, or choose "
            "another kind of volume");
    const float tolerance = toleranceFor(scene, settings);
    std::vector<Recipe> recipes;
    for (const SceneObject& object : scene.objects()) {
        Recipe& recipe = recipes.emplace_back(Recipe{{}, tolerance});
        if (settings.kind != VolumeKind::Given ? !object.collider : object.given == GivenShape::Hulls)
            recipe.kind = settings.kind;
        else if (settings.kind == VolumeKind::Given && object.given == GivenShape::Triangles)
            recipe = {VolumeKind::Tight, 0};
    }
    for (const ObjectVolumes& own : settings.objects)
        if (const std::uint32_t object = findObject(scene, own.object); object != kNone)
            recipes[object] = {own.kind, own.tolerance.value_or(tolerance)};
    for (std::size_t object = 0; object < recipes.size(); ++object)
        if (recipes[object].kind && hasTolerance(*recipes[object].kind))
            recipes[object].door = scene.objects()[object].door.get();
    return recipes;
}

/// A mesh at one scale, which objects share. It is built as its first object is turned, so that floors stay floors.
struct Shape {
    const Mesh* mesh;
    glm::mat4 transform;
    Recipe recipe;
    std::vector<std::uint32_t> users;  // objects
};

using ShapeKey = std::pair<const Mesh*, std::array<std::int64_t, 10>>;

/// Equal for transforms that differ by a rigid motion; for axis-aligned boxes, by a shift.
ShapeKey shapeKeyOf(const SceneObject& object, std::optional<VolumeKind> kind) {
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
std::vector<std::uint32_t> findShapes(const Scene& scene, std::span<const Recipe> recipes, std::vector<Shape>& shapes,
                                      std::vector<Placement>& placements) {
    std::map<std::pair<ShapeKey, Recipe>, std::uint32_t> known;
    std::vector<std::uint32_t> shapeOf;
    for (const SceneObject& object : scene.objects()) {
        const Recipe& recipe = recipes[shapeOf.size()];
        std::uint32_t shape = count(shapes);
        if (isShareable(glm::mat3(object.transform)))
            shape = known.try_emplace({shapeKeyOf(object, recipe.kind), recipe}, shape).first->second;
        if (shape == shapes.size())
            shapes.push_back({object.mesh, object.transform, recipe});
        shapes[shape].users.push_back(count(shapeOf));
        shapeOf.push_back(shape);

        Placement& placement = placements.emplace_back();
        if (shapes[shape].users.size() > 1) {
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

Polytope oneBound(std::span<const glm::vec3> points, VolumeKind kind, int maxPlanes) {
    switch (kind) {
        case VolumeKind::Single: return farthestFirstBound(points, static_cast<std::size_t>(maxPlanes));
        case VolumeKind::Obb: return orientedBound(points);
        case VolumeKind::Box: return axisAlignedBound(points);
        case VolumeKind::Sphere: return sphereBound(points);
        default: return convexHull(points);
    }
}

VolumeStore volumesOf(const Shape& shape, const Mesh& source, int maxPlanes, const CompactCover* compact,
                      Progress& progress) {
    VolumeStore volumes;
    if (!shape.recipe.kind)
        return volumes;
    const float tolerance = shape.recipe.tolerance;
    const bool isFitted = hasTolerance(*shape.recipe.kind);
    const std::optional<Mesh> split = isFitted ? withVastTrianglesSplit(source, shape.transform) : std::nullopt;
    const WeldedMesh mesh(split ? *split : source, shape.transform);
    if (isFitted && tolerance <= 0)
        return oneForEachTriangle(mesh, progress);
    if (shape.recipe.kind == VolumeKind::Tight)
        return coverTightly(mesh, SurfaceIndex(mesh), tolerance, kOpenSpaceTolerances * tolerance, progress);
    if (shape.recipe.kind == VolumeKind::Compact)
        return compact->cover(mesh, shape.users, tolerance, progress);
    if (shape.recipe.kind == VolumeKind::Given) {
        // Some tools write all their hulls as one mesh.
        for (const std::vector<std::uint32_t>& part : mesh.parts()) {
            std::vector<glm::vec3> points;
            for (const std::uint32_t triangle : part)
                std::ranges::copy(mesh.corners(triangle), std::back_inserter(points));
            volumes.add(convexHull(points));
        }
    } else if (!mesh.triangles().empty()) {
        volumes.add(oneBound(mesh.positions(), *shape.recipe.kind, maxPlanes));
    }
    progress.advance(mesh.triangles().size());
    return volumes;
}

CompactCover::Settings compactSettings(std::span<const Shape> shapes, const VolumeSettings& settings, float tolerance) {
    std::vector<std::uint32_t> unshared;
    bool needsScene = false;
    for (const auto& [mesh, transform, recipe, users] : shapes) {
        if (recipe.kind != VolumeKind::Compact || recipe.tolerance <= 0)
            continue;
        needsScene |= CompactCover::provesInPlace(users.size(), mesh->triangles.size());
        if (users.size() == 1 && recipe.tolerance == tolerance)
            unshared.push_back(users[0]);
    }
    return {tolerance, settings.clearance, settings.keepFree, settings.passable, ObjectSet(unshared), needsScene};
}

}  // namespace

bool hasGivenColliders(const Scene& scene) {
    return std::ranges::any_of(scene.objects(),
                               [](const SceneObject& object) { return object.given != GivenShape::None; });
}

float measuringTolerance(const Scene& scene, const VolumeSettings& settings) {
    const float own = toleranceFor(scene, settings);
    return own > 0 ? own : std::max(toleranceFor(scene, {}), 10 * kResolution);
}

float toleranceFor(const Scene& scene, const VolumeSettings& settings) {
    return settings.tolerance.value_or(std::min(kDefaultTolerance, kSmallModelTolerance * scene.bounds().diagonal()));
}

VolumeSet buildVolumes(const Scene& scene, const VolumeSettings& settings, Progress& progress) {
    VolumeSet set;
    std::vector<Shape> shapes;
    const std::vector<std::uint32_t> shapeOf = findShapes(scene, recipesFor(scene, settings), shapes, set.placements);
    std::optional<CompactCover> compact;
    if (settings.uses(VolumeKind::Compact))
        compact.emplace(scene, set.placements, compactSettings(shapes, settings, toleranceFor(scene, settings)),
                        progress);
    std::size_t triangles = 0;
    for (const Shape& shape : shapes)
        triangles +=
            (shape.recipe.kind == VolumeKind::Compact ? CompactCover::kWork : 1) * shape.mesh->triangles.size();
    progress.begin("Building volumes", triangles);

    // Each shape has two stores: a door's frame, and all the rest.
    std::vector<VolumeStore> stores(2 * shapes.size());
    tbb::parallel_for(std::size_t{0}, shapes.size(), [&](std::size_t index) {
        const Shape& shape = shapes[index];
        const auto cover = [&](const Mesh& mesh) {
            return volumesOf(shape, mesh, settings.maxPlanes, compact ? &*compact : nullptr, progress);
        };
        const DoorParts* door = shape.recipe.door;
        if (door != nullptr)
            stores[2 * index] = cover(door->frame);
        stores[2 * index + 1] = cover(door != nullptr ? door->leaf : *shape.mesh);
    });

    std::vector<std::uint32_t> firstStored{0};
    for (const VolumeStore& store : stores) {
        if (store.words().size() >= kNone - firstStored.back())
            throw Error("the volumes would take over 17 GB; raise --tolerance");
        firstStored.push_back(firstStored.back() + store.end());
    }
    set.store = VolumeStore::joined(stores);
    const auto place = [&](std::uint32_t store, std::uint32_t object) {
        for (std::uint32_t stored = firstStored[store]; stored < firstStored[store + 1];
             stored = set.store.next(stored))
            set.placed.push_back({stored, object});
    };
    for (std::uint32_t object = 0; object < shapeOf.size(); ++object) {
        place(2 * shapeOf[object], object);
        set.placements[object].firstOfLeaf = count(set.placed);
        place(2 * shapeOf[object] + 1, object);
    }
    return set;
}

}  // namespace hullwalk
