#include "core/import/gltf/gltf_reader.h"

#include <fmt/core.h>

#include <glm/ext/matrix_transform.hpp>
#include <glm/gtc/quaternion.hpp>
#include <set>

#include "core/base/text.h"
#include "core/files/files.h"
#include "core/import/gltf/gltf_materials.h"
#include "core/import/gltf/gltf_meshes.h"

namespace hullwalk {
namespace {

using Json = GltfDocument::Json;

void checkExtensions(const Json& root, Import& import) {
    const std::set<std::string> known{"KHR_draco_mesh_compression",
                                      "EXT_meshopt_compression",
                                      "KHR_mesh_quantization",
                                      "EXT_mesh_gpu_instancing",
                                      "EXT_texture_webp",
                                      "KHR_texture_transform",
                                      "KHR_materials_pbrSpecularGlossiness",
                                      "KHR_materials_unlit",
                                      "KHR_materials_emissive_strength",
                                      "KHR_materials_transmission",
                                      "CESIUM_RTC"};
    for (const Json& entry : member(root, "extensionsRequired")) {
        const std::string name = entry;
        if (known.contains(name))
            continue;
        if (!name.starts_with("KHR_materials_") && !name.starts_with("KHR_lights_") &&
            name.find("_texture_") == std::string::npos)
            import.refuse(fmt::format("it requires the extension {}, which is not supported; export it without that",
                                      printable(name)));
        import.warnings.add(WarningKind::LeftOut, "required extensions that change only the look were left out", name);
    }
}

glm::dmat4 composed(glm::dvec3 shift, glm::dvec4 turn, glm::dvec3 scale) {
    const glm::dmat4 rotation = glm::mat4_cast(glm::normalize(glm::dquat(turn.w, turn.x, turn.y, turn.z)));
    return glm::scale(glm::translate(glm::dmat4(1), shift) * rotation, scale);
}

glm::dmat4 localTransform(const Json& node) {
    if (!node.contains("matrix"))
        return composed(vectorIn(node, "translation", glm::dvec3(0)),
                        vectorIn(node, "rotation", glm::dvec4(0, 0, 0, 1)), vectorIn(node, "scale", glm::dvec3(1)));
    glm::dmat4 matrix(1);
    for (int column = 0; column < 4; ++column)
        for (int row = 0; row < 3; ++row)
            matrix[column][row] =
                node["matrix"].at(static_cast<std::size_t>(4 * column) + static_cast<std::size_t>(row));
    return matrix;
}

/// Each value within the extras, named by its path. A list of plain values is one.
void flatten(const Json& value, const std::string& path, int depth, std::vector<Property>& properties) {
    constexpr int kDeepest = 16;
    if (value.is_primitive() || (value.is_array() && std::ranges::all_of(value, &Json::is_primitive)))
        properties.push_back({printable(path), printable(value.is_string() ? value.get<std::string>() : value.dump())});
    else if (depth == kDeepest)
        properties.push_back({printable(path), "…"});
    else
        for (const auto& [key, inner] : value.items())
            flatten(inner, path.empty() ? key : fmt::format("{:.200}.{}", path, key), depth + 1, properties);
}

class GltfNodes {
public:
    GltfNodes(GltfDocument& document, Import& import, std::vector<int> uvSets)
        : document_(document), import_(import), uvSets_(std::move(uvSets)) {}

    void read(const Json& index, glm::dmat4 transform, std::uint32_t parent, std::uint32_t depth) {
        import_.checkNesting(depth);
        const Json& node = document_.item("nodes", index);
        if (!visited_.insert(&node).second)
            document_.damaged(fmt::format("node {} has two parents, or is its own ancestor", index.dump()));
        transform *= localTransform(node);
        std::string name = node.value("name", "");
        if (name.empty() && node.contains("mesh"))
            name = document_.item("meshes", node["mesh"]).value("name", "");
        const std::uint32_t self = import_.addNode({name, "", parent});
        addExtras(node, "Extras", self);
        if (node.contains("mesh"))
            addExtras(document_.item("meshes", node["mesh"]), "Extras of its mesh", self);
        if (node.contains("mesh")) {
            const std::uint32_t mesh = meshFor(node["mesh"]);
            const std::vector<glm::dmat4> copies = instances(node);
            for (std::size_t copy = 0; copy < copies.size(); ++copy) {
                const bool numbered = copies.size() > 1 && !name.empty();
                import_.place(
                    {{.name = numbered ? fmt::format("{} {}", name, copy + 1) : name, .mesh = mesh, .node = self},
                     transform * copies[copy]});
            }
        }
        for (const Json& child : member(node, "children"))
            read(child, transform, self, depth + 1);
    }

private:
    void addExtras(const Json& owner, const char* title, std::uint32_t node) {
        if (member(owner, "extras").empty())
            return;
        const auto [known, fresh] = extras_.try_emplace(&owner, count(import_.propertySets));
        if (fresh)
            flatten(owner["extras"], "", 0, import_.propertySets.emplace_back(PropertySet{title}).properties);
        import_.nodes[node].propertySets.push_back(known->second);
    }

    std::uint32_t meshFor(const Json& index) {
        const Json& source = document_.item("meshes", index);
        const auto [known, fresh] = meshes_.try_emplace(&source, count(import_.meshes));
        if (fresh)
            import_.meshes.push_back(readGltfMesh(document_, source, uvSets_, import_));
        return known->second;
    }

    std::vector<glm::dmat4> instances(const Json& node) {
        const Json& lists = member(member(member(node, "extensions"), "EXT_mesh_gpu_instancing"), "attributes");
        const auto read = [&](const char* name) {
            return lists.contains(name) ? document_.values<float>(lists[name], 4) : std::vector<float>();
        };
        const std::array columns{read("TRANSLATION"), read("ROTATION"), read("SCALE")};
        std::vector<glm::dmat4> result;
        for (std::size_t first = 0;
             first < std::max({columns[0].size(), columns[1].size(), columns[2].size(), std::size_t{1}}); first += 4) {
            const auto at = [&](const std::vector<float>& list, glm::dvec4 fallback) {
                return first < list.size() ? glm::dvec4(list[first], list[first + 1], list[first + 2], list[first + 3])
                                           : fallback;
            };
            result.push_back(
                composed(at(columns[0], glm::dvec4(0)), at(columns[1], {0, 0, 0, 1}), at(columns[2], glm::dvec4(1))));
        }
        return result;
    }

    GltfDocument& document_;
    Import& import_;
    std::vector<int> uvSets_;
    std::map<const Json*, std::uint32_t> meshes_;
    std::map<const Json*, std::uint32_t> extras_;
    std::set<const Json*> visited_;
};

/// Those of the default scene, or in a file without scenes, all that are nobody's child.
Json rootNodes(const GltfDocument& document, Import& import) {
    const Json& root = document.root();
    if (member(root, "scenes").size() > 1)
        import.warnings.add(WarningKind::LeftOut, fmt::format("only the default one of the file's {} scenes is shown",
                                                              root["scenes"].size()));
    if (!member(root, "scenes").empty())
        return member(document.item("scenes", root.value("scene", 0)), "nodes");
    std::set<std::size_t> roots;
    for (std::size_t node = 0; node < member(root, "nodes").size(); ++node)
        roots.insert(node);
    for (const Json& node : member(root, "nodes"))
        for (const Json& child : member(node, "children"))
            roots.erase(child.get<std::size_t>());
    return roots;
}

}  // namespace

bool readGltf(Import& import) try {
    if (readFile(import.file, 8) == std::string_view("glTF\1\0\0\0", 8))
        return false;
    CompanionFinder finder(import.file);
    GltfDocument document(import, finder);
    const Json& root = document.root();
    if (root.contains("nodes") && root["nodes"].is_object())
        return false;
    checkExtensions(root, import);
    import.unit = 1;
    GltfNodes nodes(document, import, readGltfMaterials(document, import, finder));
    const glm::dvec3 centre = vectorIn(member(member(root, "extensions"), "CESIUM_RTC"), "center", glm::dvec3(0));
    for (const Json& node : rootNodes(document, import))
        nodes.read(node, glm::translate(glm::dmat4(1), turnUpright(UpAxis::Z) * centre), kNone, 0);
    return true;
} catch (const Json::exception& error) {
    const std::string_view message = error.what();
    import.refuse(fmt::format("a value in its JSON has the wrong form ({}); export it again",
                              message.substr(message.find("] ") + 2)));
}

}  // namespace hullwalk
