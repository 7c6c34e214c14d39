#include "core/export/export_volumes.h"

#include <fmt/format.h>

#include <glm/ext/matrix_transform.hpp>
#include <nlohmann/json.hpp>

#include "core/base/error.h"
#include "core/export/export_godot.h"
#include "core/export/export_robot.h"
#include "core/export/export_unreal.h"
#include "core/export/hull_meshes.h"
#include "core/export/rewrite_urdf.h"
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

/// What a person should know before the file is used.
std::vector<std::string> warningsFor(const ExportedHulls& made, const ExportSource& source,
                                     const ExportSettings& settings) {
    std::vector<std::string> warnings;
    if (settings.target && !settings.hulls.skipPassable && !source.passable.empty())
        warnings.push_back(
            fmt::format("{} passable objects, such as doors, have colliders too; --skip-passable leaves them out",
                        source.passable.size()));
    if (settings.target != ExportTarget::Unreal)
        return warnings;
    if (!made.hulls.empty() && std::ranges::count(made.scene.objects(), false, &SceneObject::collider) > 1)
        warnings.emplace_back(
            "Unreal's manual says that it imports only the first mesh's hulls from a file of several; "
            "--merge writes one mesh");
    if (!made.byTriangles.empty())
        warnings.push_back(
            fmt::format("{} meshes have no hulls; in Unreal, set them to Use Complex Collision As Simple",
                        made.byTriangles.size()));
    return warnings;
}

void describeGap(const ExportedHulls& made, const HullSettings& settings, ExportReport& report) {
    const auto loosest = std::ranges::max_element(made.hulls, {}, &ObjectHull::gap);
    if (loosest == made.hulls.end() || !loosest->gap)
        return;
    const float gap = loosest->gap.value_or(0);
    report.widestGap = gap;
    report.summary += fmt::format("; the widest gap is {:.1f} mm, on {}", 1000 * gap,
                                  made.scene.objects()[loosest->object].source->name);
    if (settings.gap && gap > *settings.gap)
        report.warnings.push_back(
            fmt::format("the gap of {:g} mm was not reached; allow more hulls or vertices, or less thickness",
                        1000 * *settings.gap));
}

std::string countOf(std::size_t items, const char* noun) {
    return fmt::format("{} {}{}", items, noun, items == 1 ? "" : "s");
}

ExportReport exportRobotAgain(const ExportSource& source, const ExportSettings& settings,
                              const std::filesystem::path& file, Progress& progress) {
    if (settings.density || settings.mass)
        throw SaveError(file, "a robot keeps its own masses; with --merge, it is written as one body of this mass");
    ExportReport report;
    ExportedHulls made = rewriteUrdf(source, settings.hulls, file, report.warnings, progress);
    report.volumes = made.hulls.size();
    report.summary = countOf(report.volumes, "volume") + " for " + countOf(made.scene.objects().size(), "link");
    // The links lie on top of each other, each in its own frame.
    for (ObjectHull& hull : made.hulls)
        measureGaps(made.scene.only(std::array{hull.object}), std::span(&hull, 1),
                    measuringTolerance(source.scene, source.volumes), progress);
    describeGap(made, settings.hulls, report);
    return report;
}

}  // namespace

bool rewritesRobot(const Scene& scene, const ExportSettings& settings) {
    return settings.target == ExportTarget::Urdf && !settings.hulls.merge && isUrdfRobot(scene);
}

ExportReport exportVolumes(const ExportSource& source, const ExportSettings& wanted, const std::filesystem::path& file,
                           Progress& progress) {
    const ExportSettings settings = settledFor(wanted, file);
    if (rewritesRobot(source.scene, settings))
        return exportRobotAgain(source, settings, file, progress);
    ExportedHulls made = hullsToExport(source, settings.hulls, settings.target.has_value(), progress);
    if (made.hulls.empty())
        throw SaveError(file, "no volume is left to write; make something solid");
    if (settings.trianglesBeyond)
        useTrianglesBeyond(static_cast<std::size_t>(*settings.trianglesBeyond), made);
    ExportReport report{made.hulls.size(), countOf(made.hulls.size(), "volume"), warningsFor(made, source, settings)};

    progress.begin("Writing", 0);
    if (settings.isForRobots()) {
        report.mass = exportForRobots(made, settings, file, report.warnings);
    } else if (settings.target == ExportTarget::Unreal) {
        exportForUnreal(made, settings.withMeshes, file);
    } else {
        AtomicFile out(file);
        if (extensionOf(file) == ".glb")
            writeGlbOfHulls(made, settings, out);
        else if (extensionOf(file) == ".json")
            writeJson(made.scene, made.hulls, out);
        else
            writeObj(made.scene, made.hulls, out);
        out.commit();
    }

    if (source.measuresGaps)
        measureGaps(made.scene, made.hulls, measuringTolerance(source.scene, source.volumes), progress);
    describeGap(made, settings.hulls, report);
    if (!made.byTriangles.empty())
        report.summary += "; " + countOf(made.byTriangles.size(), "triangle collider");
    if (report.mass)
        report.summary += fmt::format("; {:.4g} kg", *report.mass);
    if (settings.isForRobots())
        report.upAxis = fmt::format(
            "the model's {} axis was taken for up, and is z in the file; --up, or the Models panel, changes that",
            source.scene.models()[0]->up == UpAxis::Z ? 'z' : 'y');
    return report;
}

}  // namespace hullwalk
