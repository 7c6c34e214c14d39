#include "core/import/common/finish.h"

#include <fmt/core.h>
#include <glm/ext/matrix_transform.hpp>

#include "core/base/text.h"
#include "core/files/unicode.h"
#include "core/import/common/backed_faces.h"
#include "core/import/common/plausibility.h"
#include "core/import/process/mesh_checks.h"
#include "core/scene/content.h"

namespace hullwalk {
namespace {

constexpr double kNearOrigin = 128;    // m; a model nearer than this to the origin needs none of its own
constexpr double kLargestModel = 1e8;  // m; beyond it, squared areas overflow a float

bool hasUsableIndices(const Mesh& mesh) {
    return areIndicesBelow(mesh.triangles, mesh.positions.size()) &&
           std::ranges::all_of(mesh.surfaces, [](const Surface& surface) { return surface.triangleCount > 0; });
}

void dropUnusableTriangles(const Import& import, Mesh& mesh) {
    std::vector<glm::uvec3> kept;
    kept.reserve(mesh.triangles.size());
    for (Surface& surface : mesh.surfaces) {
        const std::uint32_t first = count(kept);
        for (const glm::uvec3& t : std::span(mesh.triangles).subspan(surface.firstTriangle, surface.triangleCount)) {
            if (largest(t) >= mesh.positions.size())
                import.refuse(fmt::format("a face uses vertex {} of only {}; export the model again", largest(t) + 1ULL,
                                          mesh.positions.size()));
            if (isFinite(mesh.positions[t.x]) && isFinite(mesh.positions[t.y]) && isFinite(mesh.positions[t.z]))
                kept.push_back(t);
        }
        surface = {first, count(kept) - first, surface.material};
    }
    std::erase_if(mesh.surfaces, [](const Surface& surface) { return surface.triangleCount == 0; });
    mesh.triangles = std::move(kept);
}

void dropUnusedVertices(Mesh& mesh) {
    std::string isUsed(mesh.positions.size(), '\0');
    char* marks = isUsed.data();
    for (const glm::uvec3 t : mesh.triangles)
        marks[t.x] = marks[t.y] = marks[t.z] = 1;
    if (isUsed.find('\0') == std::string::npos)
        return;
    std::vector<std::uint32_t> renumbered(isUsed.size());
    std::uint32_t used = 0;
    for (std::size_t vertex = 0; vertex < isUsed.size(); ++vertex)
        renumbered[vertex] = isUsed[vertex] != 0 ? used++ : kNone;
    const auto compact = [&](auto& values) {
        for (std::size_t vertex = 0; vertex < values.size(); ++vertex)
            if (renumbered[vertex] != kNone)
                values[renumbered[vertex]] = values[vertex];
        values.resize(values.empty() ? 0 : used);
    };
    compact(mesh.positions);
    compact(mesh.normals);
    compact(mesh.uvs);
    compact(mesh.secondUvs);
    compact(mesh.colours);
    for (glm::uvec3& t : mesh.triangles)
        t = {renumbered[t.x], renumbered[t.y], renumbered[t.z]};
}

/// Returns the bounds of what is left.
Box clean(const Import& import, Mesh& mesh) {
    const std::size_t vertices = mesh.positions.size();
    const std::optional<Box> ofAll = finiteBoundsOf(mesh.positions);
    if (!ofAll || !hasUsableIndices(mesh))
        dropUnusableTriangles(import, mesh);
    dropUnusedVertices(mesh);
    return ofAll && mesh.positions.size() == vertices ? *ofAll : boundsOf(mesh.positions);
}

/// Moves a mesh that lies far from its own origin, where a float transform would blur it. Returns by how much.
glm::dvec3 recentre(Mesh& mesh, Box& bounds) {
    if (bounds.empty() || glm::length(bounds.centre()) < 16 * bounds.diagonal())
        return glm::dvec3(0);
    const glm::vec3 shift = bounds.centre();
    for (glm::vec3& position : mesh.positions)
        position -= shift;
    bounds = boundsOf(mesh.positions);
    return shift;
}

void cleanMeshes(Import& import, std::vector<Box>& bounds) {
    std::vector<glm::dvec3> shifts;
    std::vector<std::size_t> dropped;
    for (Mesh& mesh : import.meshes) {
        const std::size_t triangles = mesh.triangles.size();
        bounds.push_back(import.soundBounds ? *import.soundBounds : clean(import, mesh));
        dropped.push_back(triangles - mesh.triangles.size());
        shifts.push_back(recentre(mesh, bounds.back()));
    }
    std::erase_if(import.objects, [&](RawObject& raw) {
        if (const std::size_t lost = dropped[raw.object.mesh]; lost > 0)
            import.warnings.add(WarningKind::Damaged, "triangles with a corner that is not a number were left out",
                                fmt::format("{} in {}", lost, raw.object.name));
        raw.transform = glm::translate(raw.transform, shifts[raw.object.mesh]);
        const bool placed = isFinite(transformed(raw.transform, glm::dvec3(1)));
        if (!placed)
            import.warnings.add(WarningKind::Damaged, "objects whose position is not a number were left out",
                                raw.object.name);
        return !placed || import.meshes[raw.object.mesh].triangles.empty();
    });
}

/// `reach` is the largest coordinate, in metres, that a float has to hold.
void warnOfLostDigits(Import& import, double reach) {
    if (const double step = std::exp2(std::floor(std::log2(reach)) - 23); step > 0.001)
        import.warnings.add(
            WarningKind::Inexact,
            fmt::format(
                "parts lie {:.0f} km from {}, so positions are exact only to {:.0f} mm", reach / 1000,
                import.onlyFloats ? "the origin in a format that is read in single precision" : "the model's middle",
                1000 * step));
}

void moveBuilding(Import& import, const glm::dmat3& toWorld, Model& model) {
    model.propertySets = std::move(import.propertySets);
    model.storeys = std::move(import.storeys);
    model.spaces = std::move(import.spaces);
    for (BuildingStorey& storey : model.storeys)
        storey.origin = toWorld * storey.origin - model.origin;
    for (Space& space : model.spaces) {
        space.height *= model.unit;
        for (std::vector<glm::dvec3>& outline : space.outlines)
            for (glm::dvec3& point : outline)
                point = toWorld * point - model.origin;
    }
    if (model.up == import.up)
        model.georeference = std::move(import.georeference);
}

/// Release 0.1.0 showed the invisible ones, and numbered those that have no name among all.
void nameObjects(Import& import) {
    std::uint32_t number = 0;
    std::uint32_t visible = 0;
    for (RawObject& raw : import.objects) {
        ++number;
        raw.object.name = trimmed(printable(raw.object.name));
        raw.object.storey = printable(raw.object.storey);
        if (raw.object.name.empty())
            raw.object.name = fmt::format("object {}", number);
        if (raw.invisible)
            import.formerObjects.push_back({raw.object.name, visible});
        else
            ++visible;
    }
    std::erase_if(import.objects, [](const RawObject& raw) { return raw.invisible; });
    if (visible == 0)
        import.refuse("all its nodes are marked as invisible; show some, and export it again");
}

/// What needs the objects in their places.
void survey(Model& model, std::span<const Box> meshBounds, const LoadOptions& options, Import& import) {
    std::vector<Box> bounds;
    bounds.reserve(model.objects.size());
    for (const Object& object : model.objects)
        bounds.push_back(meshBounds[object.mesh].placed(object.transform));
    const Content content = findContent(model, bounds);
    model.content = content.visited;
    nameStrays(model, bounds, content.main, import.warnings);
    if (!options.up && !import.declaresUp)
        suggestUpAxis(model, import.warnings);
    // A building's elements are solids, whose faces that touch are never seen.
    if (import.forDrawing && import.format != ".ifc")
        markBackedMaterials(model);
}

}  // namespace

Model finish(Import import, const LoadOptions& options, const MeshesKnown& known) {
    std::vector<Box> meshBounds;
    cleanMeshes(import, meshBounds);
    if (import.objects.empty())
        import.refuse(import.triangleCount > 0
                          ? "none of its triangles has a position that is a number; export it again"
                          : kNoSurfaces);
    if (known != nullptr)
        known(import.meshes);
    nameObjects(import);

    Model model;
    model.file = import.file;
    model.unit = options.unit.value_or(import.unit.value_or(1));
    model.up = options.up.value_or(import.up);
    const glm::dmat3 axes = turnUpright(model.up);
    glm::dvec3 low(kInfinity);
    glm::dvec3 high(-kInfinity);
    for (RawObject& raw : import.objects) {
        raw.transform = glm::dmat4(model.unit * axes) * raw.transform;
        for (const glm::vec3& corner : meshBounds[raw.object.mesh].corners()) {
            low = glm::min(low, transformed(raw.transform, glm::dvec3(corner)));
            high = glm::max(high, transformed(raw.transform, glm::dvec3(corner)));
        }
    }
    if (!(glm::length(high - low) < kLargestModel))
        import.refuse(
            fmt::format("it is {:.3g} m across, which is no real size; check --units, or look for a stray vertex",
                        largest(high - low)));
    if (!options.unit && !import.unit)
        suggestUnit(import, high - low);
    if (const glm::dvec3 centre = (low + high) / 2.0; glm::length(centre) > kNearOrigin)
        model.origin = glm::round(centre);
    warnOfLostDigits(import, largest(import.onlyFloats ? glm::max(-low, high) : (high - low) / 2.0));

    for (RawObject& raw : import.objects) {
        raw.transform[3] -= glm::dvec4(model.origin, 0);
        raw.object.transform = raw.transform;
        model.objects.push_back(std::move(raw.object));
    }
    if (import.start)
        model.start = model.unit * axes * *import.start - model.origin;
    model.meshes = std::move(import.meshes);
    model.materials = std::move(import.materials);
    model.nodes = std::move(import.nodes);
    model.formerObjects = std::move(import.formerObjects);
    moveBuilding(import, model.unit * axes, model);
    model.images = std::move(import.images);
    survey(model, meshBounds, options, import);
    model.warnings = import.warnings.all();
    model.companions = std::move(import.companions);
    return model;
}

}  // namespace hullwalk
