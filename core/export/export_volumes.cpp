#include "core/export/export_volumes.h"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include <glm/ext/matrix_transform.hpp>
#include "core/base/error.h"
#include "core/export/export_robot.h"
#include "core/export/export_unreal.h"
#include "core/export/glb_writer.h"
#include "core/export/hull_meshes.h"
#include "core/files/files.h"

namespace hullwalk {
namespace {

/// Micrometres are finer than the volumes, and keep the file short.
glm::dvec3 rounded(glm::dvec3 point) {
    return glm::round(point * 1e6) / 1e6;
}

void writeJson(const Scene& scene, std::span<const ObjectHull> hulls, AtomicFile& out) {
    out.write("{\"volumes\":[");
    for (const auto& [object, polytope, gap] : hulls) {
        const glm::dvec3 centroid = scene.toWorld(polytope.centroid);
        nlohmann::json entry{{"object", scene.objects()[object].source->name}, {"id", scene.objects()[object].id()}};
        if (gap)
            entry["gap"] = rounded(glm::dvec3(*gap)).x;
        for (const glm::vec3& vertex : polytope.vertices) {
            const glm::dvec3 point = rounded(centroid + glm::dvec3(vertex));
            entry["vertices"].push_back({point.x, point.y, point.z});
        }
        for (const Plane& plane : polytope.planes) {
            // Far from the origin, d is only right for the very digits of the normal that is written.
            const glm::dvec3 normal = glm::round(glm::dvec3(plane.normal) * 1e9) / 1e9 + 0.0;
            entry["planes"].push_back(
                {normal.x, normal.y, normal.z, std::round((plane.d - glm::dot(normal, centroid)) * 1e6) / 1e6});
        }
        out.write(&polytope == &hulls[0].hull ? "\n" : ",\n");
        out.write(entry.dump());
    }
    out.write("\n]}\n");
}

/// An OBJ name is one word, and neither starts a comment nor continues on the next line.
std::string objWord(std::string name) {
    std::replace_if(
        name.begin(), name.end(), [](char c) { return c == ' ' || c == '#' || c == '\\'; }, '_');
    return name;
}

void writeObj(const Scene& scene, std::span<const ObjectHull> hulls, AtomicFile& out) {
    std::size_t written = 0;
    for (std::size_t index = 0; index < hulls.size(); ++index) {
        const Mesh mesh = meshOfHull(hulls[index].hull);
        out.write(fmt::format("o {}_{}\n", objWord(scene.objects()[hulls[index].object].source->name), index));
        out.write(objLines(mesh, glm::translate(glm::dmat4(1), scene.toWorld({})), written));
        written += mesh.positions.size();
    }
}

std::string glbOfHulls(const Scene& scene, std::span<const ObjectHull> hulls, const char* suffix) {
    Model model{.origin = scene.toWorld({}), .materials = {Material()}};
    for (const std::string& name : numberedNames(hulls, safeNames(scene, false))) {
        model.objects.push_back({.name = name + suffix, .mesh = count(model.meshes)});
        model.meshes.push_back(meshOfHull(hulls[model.meshes.size()].hull));
    }
    return encodeGlb(model);
}

void writeHulls(const Scene& scene, std::span<const ObjectHull> hulls, ExportTarget target,
                const std::filesystem::path& file) {
    if (target == ExportTarget::Urdf || target == ExportTarget::Mjcf) {
        exportForRobots(scene, hulls, target, file);
        return;
    }
    AtomicFile out(file);
    if (target == ExportTarget::Unreal)
        out.write(encodeForUnreal(scene, hulls));
    else if (extensionOf(file) == ".glb")
        out.write(glbOfHulls(scene, hulls, target == ExportTarget::Godot ? "-convcolonly" : ""));
    else if (extensionOf(file) == ".json")
        writeJson(scene, hulls, out);
    else
        writeObj(scene, hulls, out);
    out.commit();
}

}  // namespace

std::span<const std::string_view> endingsFor(ExportTarget target) {
    static const std::array<std::vector<std::string_view>, kExportTargetNames.size()> kEndings{
        {{".obj", ".glb", ".json"}, {".fbx"}, {".glb"}, {".urdf", ".xml"}, {".xml", ".mjcf"}}};
    return kEndings[static_cast<std::size_t>(target)];
}

ExportSettings settledFor(ExportSettings settings, const std::filesystem::path& file) {
    const auto fits = [ending = extensionOf(file)](ExportTarget target) {
        return std::ranges::count(endingsFor(target), ending) > 0;
    };
    for (const ExportTarget target : {ExportTarget::Unreal, ExportTarget::Mjcf, ExportTarget::Urdf})
        if (!settings.target && fits(target))
            settings.target = target;
    if (!settings.target && !fits(ExportTarget::Any))
        throw SaveError(file, "its name gives no known format; end it in .json, .obj, .glb, .fbx, .urdf or .xml");
    if (settings.target && !fits(*settings.target))
        throw SaveError(file, fmt::format("a file for {} must end in {}",
                                          kExportTargetNames[static_cast<std::size_t>(*settings.target)],
                                          fmt::join(endingsFor(*settings.target), " or ")));
    return settings;
}

std::string exportVolumes(const Scene& scene, const ObjectSet& passable,
                          const std::function<const VolumeSet&()>& volumes, float tolerance,
                          const ExportSettings& settings, const std::filesystem::path& file, Progress& progress) {
    const std::optional<ExportTarget> target = settledFor(settings, file).target;
    const float thickness = settings.thickness.value_or(tolerance / 2);
    std::vector<ObjectHull> hulls;
    if (settings.mostVolumes)
        hulls = fewHullsEach(scene, {static_cast<std::size_t>(*settings.mostVolumes), tolerance, thickness}, progress);
    else
        hulls = target ? hullsForEngines(volumes(), thickness, progress) : hullsAsTheyAre(volumes());
    std::erase_if(hulls,
                  [&](const ObjectHull& hull) { return settings.skipPassable && passable.contains(hull.object); });
    if (hulls.empty())
        throw SaveError(file, "no volume is left to write; make something solid");
    progress.begin("Writing", 0);
    writeHulls(scene, hulls, target.value_or(ExportTarget::Any), file);

    std::string summary = fmt::format("{} volume{}", hulls.size(), hulls.size() == 1 ? "" : "s");
    if (const auto loosest = std::ranges::max_element(hulls, {}, &ObjectHull::gap);
        loosest != hulls.end() && loosest->gap)
        summary += fmt::format("; the widest gap is {:.1f} mm, on {}", 1000 * loosest->gap.value_or(0),
                               scene.objects()[loosest->object].source->name);
    return summary;
}

}  // namespace hullwalk
