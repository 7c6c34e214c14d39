#include "core/export/export_robot.h"

#include <fmt/core.h>

#include <set>

#include "core/decomposition/mass_properties.h"
#include "core/export/companion_folder.h"
#include "core/export/hull_meshes.h"
#include "core/files/unicode.h"
#include "core/scene/joined_mesh.h"

namespace hullwalk {
namespace {

constexpr const char* kVisualFile = "visual";  // no hull's file can be named so, since those end in a number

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

std::string triple(glm::dvec3 values) {
    return fmt::format("{} {} {}", values.x, values.y, values.z);
}

/// In the meshes' frame.
struct Inertial {
    double mass;  // kg
    glm::dvec3 centre;
    glm::dmat3 tensor;  // kg m²
};

struct RobotParts {
    std::string name;  // all escaped
    std::string folder;
    glm::dvec3 origin;               // of the meshes' frame
    std::vector<std::string> hulls;  // as their objects are named
    std::vector<std::string> files;  // without the folder and the ending
    std::optional<Inertial> free;
};

std::string urdfText(const RobotParts& parts) {
    // A fixed link stands at the world's origin, and a free one where its joint puts it.
    const std::string origin = triple(parts.free ? glm::dvec3(0) : parts.origin);
    const auto shape = [&](const char* element, const std::string& name, const std::string& file) {
        return fmt::format(
            "    <{0} name=\"{1}\">\n      <origin xyz=\"{2}\"/>\n      <geometry><mesh "
            "filename=\"{3}/{4}.obj\"/></geometry>\n    </{0}>\n",
            element, name, origin, parts.folder, file);
    };
    // MuJoCo would otherwise look for the meshes without their folder, and drop the visual one.
    std::string text = fmt::format(
        "<?xml version=\"1.0\"?>\n<robot name=\"{0}\">\n  <mujoco><compiler strippath=\"false\" "
        "discardvisual=\"false\"/></mujoco>\n  <link name=\"{0}\">\n",
        parts.name);
    if (parts.free) {
        const auto& [mass, centre, tensor] = *parts.free;
        text += fmt::format(
            "    <inertial>\n      <origin xyz=\"{}\"/>\n      <mass value=\"{}\"/>\n      <inertia ixx=\"{}\" "
            "iyy=\"{}\" "
            "izz=\"{}\" ixy=\"{}\" ixz=\"{}\" iyz=\"{}\"/>\n    </inertial>\n",
            triple(centre), mass, tensor[0][0], tensor[1][1], tensor[2][2], tensor[0][1], tensor[0][2], tensor[1][2]);
        text += shape("visual", parts.name + "_visual", parts.files.back());
    }
    for (std::size_t hull = 0; hull < parts.hulls.size(); ++hull)
        text += shape("collision", parts.hulls[hull], parts.files[hull]);
    text += "  </link>\n";
    if (parts.free)
        text += fmt::format(
            "  <link name=\"world\"/>\n  <joint name=\"{0}_joint\" type=\"floating\">\n    <parent link=\"world\"/>\n  "
            "  "
            "<child link=\"{0}\"/>\n    <origin xyz=\"{1}\"/>\n  </joint>\n",
            parts.name, triple(parts.origin));
    return text + "</robot>\n";
}

std::string mjcfText(const RobotParts& parts) {
    std::string text = fmt::format("<mujoco model=\"{}\">\n  <asset>\n", parts.name);
    for (const std::string& file : parts.files)
        text += fmt::format("    <mesh name=\"{0}\" file=\"{1}/{0}.obj\"/>\n", file, parts.folder);
    text += fmt::format("  </asset>\n  <worldbody>\n    <body name=\"{}_body\" pos=\"{}\">\n", parts.name,
                        triple(parts.origin));
    if (parts.free) {
        const auto& [mass, centre, tensor] = *parts.free;
        text += fmt::format(
            "      <freejoint name=\"{0}_joint\"/>\n      <inertial pos=\"{1}\" mass=\"{2}\" fullinertia=\"{3} "
            "{4}\"/>\n"
            "      <geom name=\"{0}_visual\" type=\"mesh\" mesh=\"{5}\" contype=\"0\" conaffinity=\"0\" "
            "group=\"2\"/>\n",
            parts.name, triple(centre), mass, triple({tensor[0][0], tensor[1][1], tensor[2][2]}),
            triple({tensor[0][1], tensor[0][2], tensor[1][2]}), parts.files.back());
    }
    // MuJoCo's viewer hides group 3.
    for (std::size_t hull = 0; hull < parts.hulls.size(); ++hull)
        text += fmt::format("      <geom name=\"{}\" type=\"mesh\" mesh=\"{}\"{}/>\n", parts.hulls[hull],
                            parts.files[hull], parts.free ? " group=\"3\"" : "");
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

/// Letters, digits and `_`, and for each other byte its number, so that different texts stay different.
std::string distinctWord(std::string_view text) {
    std::string word;
    for (const char letter : text.substr(0, 48)) {
        const auto byte = static_cast<unsigned char>(letter);
        word += byte < 0x80 && (std::isalnum(byte) != 0 || letter == '_') ? std::string(1, letter)
                                                                          : fmt::format("-{:02x}", byte);
    }
    return word;
}

Inertial inertialOf(const Scene& scene, const ExportSettings& settings, const glm::dmat4& toMesh,
                    const std::filesystem::path& file, std::vector<std::string>& warnings) {
    const MassProperties properties = massPropertiesOf(scene.objects());
    if (properties.volume == 0 && !settings.mass)
        throw SaveError(file, "the mesh is open, so it has no volume to weigh; close it, or give --mass");
    if (properties.volume == 0)
        warnings.emplace_back("the mesh is open, so the mass is spread over its surface");
    if (properties.openShare >= 0.01)
        warnings.push_back(
            fmt::format("{:.0f} % of the surface is open and weighs nothing, so the mass and inertia are those of the "
                        "closed parts alone",
                        100 * properties.openShare));
    const double mass = settings.mass.value_or(settings.density.value_or(0) * properties.volume);
    const glm::dmat3 turn(toMesh);
    // A flat sheet's moments are on the very edge of what a body can have, and rounding may take them past it.
    const glm::dmat3 margin(1e-9 * (properties.inertia[0][0] + properties.inertia[1][1] + properties.inertia[2][2]));
    return {mass, transformed(toMesh, properties.centre),
            mass * turn * (properties.inertia + margin) * glm::transpose(turn)};
}

}  // namespace

std::optional<double> exportForRobots(const ExportedHulls& made, const ExportSettings& settings,
                                      const std::filesystem::path& file, std::vector<std::string>& warnings) {
    // Engines keep meshes in floats, so a far site's offset goes into the description.
    const Scene& scene = made.scene;
    const glm::dmat4 zUp(glm::dmat3(1, 0, 0, 0, 0, 1, 0, -1, 0));
    const glm::dvec3 origin = transformed(zUp, scene.toWorld({}));
    const glm::dvec3 offset = largest(glm::abs(origin)) > 1000 ? origin : glm::dvec3(0);
    glm::dmat4 toMesh = zUp;
    toMesh[3] = {origin - offset, 1};

    RobotParts parts{.name = xmlText(file.stem().string()),
                     .origin = offset,
                     .hulls = numberedNames(made.hulls, distinctNames(scene)),
                     .files = numberedNames(made.hulls, safeNames(scene, true))};
    if (settings.density || settings.mass) {
        // Every name then begins with the file's, so that several bodies can share a scene.
        parts.free = inertialOf(scene, settings, toMesh, file, warnings);
        parts.files.emplace_back(kVisualFile);
        for (std::string& name : parts.hulls)
            name.insert(0, parts.name + "_");
        for (std::string& name : parts.files)
            name.insert(0, distinctWord(file.stem().string()) + "_");
    }
    CompanionFolder folder(file, "meshes");
    for (std::size_t index = 0; index < parts.files.size(); ++index)
        folder.add(
            parts.files[index], ".obj",
            objLines(index < made.hulls.size() ? meshOfHull(made.hulls[index].hull) : joinedShape(scene.objects()),
                     toMesh));
    parts.folder = xmlText(folder.name());

    AtomicFile description(file);
    description.write(settings.target == ExportTarget::Urdf ? urdfText(parts) : mjcfText(parts));
    folder.commit(description);
    return parts.free ? std::optional(parts.free->mass) : std::nullopt;
}

}  // namespace hullwalk
