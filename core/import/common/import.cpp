#include "core/import/common/import.h"

#include <fmt/core.h>

#include <glm/ext/matrix_transform.hpp>
#include <glm/gtc/color_space.hpp>

#include "core/base/text.h"
#include "core/files/files.h"
#include "core/import/process/isolation.h"

namespace hullwalk {
namespace {

constexpr double kNearOrigin = 128;    // m; a model nearer than this to the origin needs none of its own
constexpr double kLargestModel = 1e8;  // m; beyond it, squared areas overflow a float

template <class T>
void appendAttribute(std::vector<T>& all, std::size_t before, const std::vector<T>& part, std::size_t added, T absent) {
    if (all.empty() && part.empty())
        return;
    all.resize(before, absent);
    all.insert(all.end(), part.begin(), part.end());
    all.resize(before + added, absent);
}

/// Returns how many it dropped.
std::size_t dropUnusableTriangles(const Import& import, Mesh& mesh) {
    if (std::ranges::all_of(mesh.positions, [](glm::vec3 point) { return isFinite(point); }) &&
        std::ranges::all_of(mesh.triangles, [&](glm::uvec3 t) { return largest(t) < mesh.positions.size(); }) &&
        std::ranges::all_of(mesh.surfaces, [](const Surface& surface) { return surface.triangleCount > 0; }))
        return 0;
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
    const std::size_t dropped = mesh.triangles.size() - kept.size();
    mesh.triangles = std::move(kept);
    return dropped;
}

void dropUnusedVertices(Mesh& mesh) {
    std::vector<std::uint32_t> renumbered(mesh.positions.size(), kNone);
    for (const glm::uvec3& t : mesh.triangles)
        renumbered[t.x] = renumbered[t.y] = renumbered[t.z] = 0;
    std::uint32_t used = 0;
    for (std::uint32_t& number : renumbered)
        number = number == kNone ? kNone : used++;
    if (used == mesh.positions.size())
        return;
    const auto compact = [&](auto& values) {
        for (std::size_t vertex = 0; vertex < values.size(); ++vertex)
            if (renumbered[vertex] != kNone)
                values[renumbered[vertex]] = values[vertex];
        values.resize(values.empty() ? 0 : used);
    };
    compact(mesh.positions);
    compact(mesh.normals);
    compact(mesh.uvs);
    compact(mesh.colours);
    for (glm::uvec3& t : mesh.triangles)
        t = {renumbered[t.x], renumbered[t.y], renumbered[t.z]};
}

/// Moves a mesh that lies far from its own origin, where a float transform would blur it. Returns by how much.
glm::dvec3 recentre(Mesh& mesh, Box& bounds) {
    bounds = boundsOf(mesh.positions);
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
        dropped.push_back(dropUnusableTriangles(import, mesh));
        dropUnusedVertices(mesh);
        shifts.push_back(recentre(mesh, bounds.emplace_back()));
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

/// A room is a few metres high and a site a few hundred across; a thousand times that is a drawing in millimetres.
void suggestUnit(Import& import, glm::dvec3 size) {
    const double longest = largest(size);
    const double shortest = -largest(-size);
    const char* likely = nullptr;
    if (longest > 1000 && (shortest > 500 || longest > 5000))
        likely = "mm";
    else if (longest > 250 && shortest > 100)
        likely = "cm";
    if (likely != nullptr)
        import.warnings.add(WarningKind::Guessed,
                            fmt::format("the file names no unit, and in metres it is {:.0f} by {:.0f} by {:.0f} m; "
                                        "if it was drawn in {}, use --units {}",
                                        size.x, size.y, size.z, likely, likely));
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

}  // namespace

void Import::checkTriangles(std::uint64_t triangles) const {
    if (triangles > limits.triangles)
        refuse(fmt::format("it has at least {} triangles, over the limit of {}; raise --max-triangles", triangles,
                           limits.triangles));
}

void Import::checkNesting(std::uint32_t depth) const {
    if (depth > limits.nesting)
        refuse(
            fmt::format("its parts are nested more than {} deep, or in a loop; raise --max-nesting", limits.nesting));
}

void Import::checkBytes(const std::filesystem::path& part, std::uint64_t bytes) const {
    if (bytes > limits.bytes)
        refuse(fmt::format("{} has {} bytes, over the limit of {}; raise --max-bytes",
                           part == file ? "it" : printable(part.filename().string()), bytes, limits.bytes));
}

void Import::admit(const std::filesystem::path& part, std::uint64_t bytes) const {
    checkBytes(part, bytes);
    if (!limits.seconds)
        allowTimeFor(bytes);
}

std::string Import::read(const std::filesystem::path& part) const {
    try {
        admit(part, readableSize(part));
        if (part != file)
            companions.push_back(std::filesystem::absolute(part));
        return readFile(part);
    } catch (const LoadError& error) {
        refuse(part == file ? error.cause()
                            : fmt::format("{}: {}", printable(part.filename().string()), error.cause()));
    }
}

std::uint32_t Import::addNode(Node node) {
    node.name = printable(node.name);
    nodes.push_back(std::move(node));
    return count(nodes) - 1;
}

void Import::place(RawObject object) {
    triangleCount += meshes[object.object.mesh].triangles.size();
    checkTriangles(triangleCount);
    objects.push_back(std::move(object));
}

Model finish(Import import, const LoadOptions& options) {
    std::vector<Box> meshBounds;
    cleanMeshes(import, meshBounds);
    if (import.objects.empty())
        import.refuse(import.triangleCount > 0
                          ? "none of its triangles has a position that is a number; export it again"
                          : kNoSurfaces);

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
        raw.object.name = trimmed(printable(raw.object.name));
        raw.object.storey = printable(raw.object.storey);
        if (raw.object.name.empty())
            raw.object.name = fmt::format("object {}", model.objects.size() + 1);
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
    model.warnings = import.warnings.all();
    model.companions = std::move(import.companions);
    return model;
}

glm::dmat3 turnUpright(UpAxis up) {
    return up == UpAxis::Z ? glm::dmat3(1, 0, 0, 0, 0, -1, 0, 1, 0) : glm::dmat3(1);
}

void appendSurface(Mesh& mesh, const Mesh& part, std::uint32_t material) {
    const std::uint32_t before = count(mesh.positions);
    const std::size_t added = part.positions.size();
    mesh.positions.insert(mesh.positions.end(), part.positions.begin(), part.positions.end());
    appendAttribute(mesh.normals, before, part.normals, added, glm::vec3(0));
    appendAttribute(mesh.uvs, before, part.uvs, added, glm::vec2(0));
    appendAttribute(mesh.colours, before, part.colours, added, glm::u8vec4(255));
    if (mesh.surfaces.empty() || mesh.surfaces.back().material != material)
        mesh.surfaces.push_back({count(mesh.triangles), 0, material});
    mesh.surfaces.back().triangleCount += count(part.triangles);
    for (const glm::uvec3& triangle : part.triangles)
        mesh.triangles.push_back(triangle + before);
}

glm::vec3 linearFromSrgb(glm::vec3 colour) {
    return glm::convertSRGBToLinear(glm::clamp(colour, 0.0f, 1.0f));
}

}  // namespace hullwalk
