#include "core/export/export_robot.h"

#include <fmt/core.h>

#include <set>
#include "core/export/hull_meshes.h"
#include "core/files/files.h"
#include "core/files/unicode.h"

namespace hullwalk {
namespace {

std::string xmlText(std::string_view text) {
    const std::string shown = printable(text);
    std::string escaped;
    for (std::string_view rest = shown; !rest.empty();) {
        const char32_t letter = takeCharacter(rest);
        if (letter < 0x80 && std::string_view("&<>\"'").find(static_cast<char>(letter)) != std::string_view::npos)
            escaped += fmt::format("&#{};", static_cast<int>(letter));
        else
            appendUtf8(escaped, letter == 0xFFFE || letter == 0xFFFF ? 0xFFFD : letter);
    }
    return escaped;
}

struct RobotParts {
    std::string name;  // all escaped
    std::string folder;
    std::string origin;              // x y z
    std::vector<std::string> hulls;  // as their objects are named
    std::vector<std::string> files;  // without the folder and the ending
};

std::string urdfText(const RobotParts& parts) {
    std::string text =
        fmt::format("<?xml version=\"1.0\"?>\n<robot name=\"{0}\">\n  <link name=\"{0}\">\n", parts.name);
    for (std::size_t hull = 0; hull < parts.hulls.size(); ++hull)
        text += fmt::format(
            "    <collision name=\"{}\">\n      <origin xyz=\"{}\"/>\n      <geometry><mesh "
            "filename=\"{}/{}.obj\"/></geometry>\n    </collision>\n",
            parts.hulls[hull], parts.origin, parts.folder, parts.files[hull]);
    return text + "  </link>\n</robot>\n";
}

std::string mjcfText(const RobotParts& parts) {
    std::string text = fmt::format("<mujoco model=\"{}\">\n  <asset>\n", parts.name);
    for (const std::string& file : parts.files)
        text += fmt::format("    <mesh name=\"{0}\" file=\"{1}/{0}.obj\"/>\n", file, parts.folder);
    text +=
        fmt::format("  </asset>\n  <worldbody>\n    <body name=\"{}_body\" pos=\"{}\">\n", parts.name, parts.origin);
    for (std::size_t hull = 0; hull < parts.hulls.size(); ++hull)
        text +=
            fmt::format("      <geom name=\"{}\" type=\"mesh\" mesh=\"{}\"/>\n", parts.hulls[hull], parts.files[hull]);
    return text + "    </body>\n  </worldbody>\n</mujoco>\n";
}

/// Each object's own name, numbered where several share it.
std::vector<std::string> distinctNames(const Scene& scene) {
    std::vector<std::string> names;
    std::set<std::string> taken;
    for (const SceneObject& object : scene.objects()) {
        std::string name = xmlText(object.source->name);
        while (!taken.insert(name).second)
            name += fmt::format(" ({})", names.size() + 1);
        names.push_back(name);
    }
    return names;
}

}  // namespace

void exportForRobots(const Scene& scene, std::span<const ObjectHull> hulls, ExportTarget target,
                     const std::filesystem::path& file) {
    // Engines keep meshes in floats, so a far site's offset goes into the description.
    const glm::dmat4 zUp(glm::dmat3(1, 0, 0, 0, 0, 1, 0, -1, 0));
    const glm::dvec3 origin = transformed(zUp, scene.toWorld({}));
    const glm::dvec3 offset = largest(glm::abs(origin)) > 1000 ? origin : glm::dvec3(0);
    glm::dmat4 toMesh = zUp;
    toMesh[3] = {origin - offset, 1};

    RobotParts parts{.name = xmlText(file.stem().string()),
                     .origin = fmt::format("{} {} {}", offset.x, offset.y, offset.z),
                     .hulls = numberedNames(hulls, distinctNames(scene)),
                     .files = numberedNames(hulls, safeNames(scene, true))};
    std::vector<std::string> meshes;
    std::size_t digest = 0;
    for (const ObjectHull& hull : hulls) {
        meshes.push_back(objLines(meshOfHull(hull.hull), toMesh));
        digest = 31 * digest + std::hash<std::string>()(parts.files[meshes.size() - 1] + meshes.back());
    }
    const std::string folderName = fmt::format("{}-meshes-{:08x}", file.stem().string(), digest & 0xFFFFFFFFU);
    const std::filesystem::path folder = file.parent_path() / folderName;
    parts.folder = xmlText(folderName);

    AtomicFile description(file);
    description.write(target == ExportTarget::Urdf ? urdfText(parts) : mjcfText(parts));
    std::error_code reportedByTheWrite;
    const bool isNew = std::filesystem::create_directory(folder, reportedByTheWrite);
    try {
        for (std::size_t hull = 0; hull < hulls.size(); ++hull)
            writeFile(folder / (parts.files[hull] + ".obj"), meshes[hull]);
        description.commit();
    } catch (...) {
        if (isNew)
            std::filesystem::remove_all(folder, reportedByTheWrite);
        throw;
    }
}

}  // namespace hullwalk
