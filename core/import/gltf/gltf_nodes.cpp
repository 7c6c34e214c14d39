#include "core/import/gltf/gltf_nodes.h"

#include <fmt/core.h>
#include <glm/ext/matrix_transform.hpp>
#include <glm/gtc/quaternion.hpp>
#include <glm/gtc/type_ptr.hpp>

#include <set>

#include "core/files/unicode.h"
#include "core/import/gltf/gltf_meshes.h"

namespace hullwalk {
namespace {

using Json = GltfDocument::Json;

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
    /// What a node passes to its children.
    struct Ancestry {
        glm::dmat4 transform;
        std::uint32_t node = kNone;
        bool invisible = false;
    };

    GltfNodes(GltfDocument& document, Import& import, std::span<const UvSets> uvSets, const glm::dmat4& root)
        : document_(document), import_(import), uvSets_(uvSets), root_(root) {}

    [[nodiscard]] Ancestry root() const { return {root_}; }

    void read(const Json& index, const Ancestry& parent, std::uint32_t depth) {
        import_.checkNesting(depth);
        const Json& node = document_.item("nodes", index);
        if (!visited_.insert(&node).second)
            document_.damaged(fmt::format("node {} has two parents, or is its own ancestor", index.dump()));
        std::string name = node.value("name", "");
        if (name.empty() && node.contains("mesh"))
            name = document_.item("meshes", node["mesh"]).value("name", "");
        const Ancestry self{
            parent.transform * localTransform(node), import_.addNode({name, "", parent.node}),
            parent.invisible || !member(member(node, "extensions"), "KHR_node_visibility").value("visible", true)};
        addExtras(node, "Extras", self.node);
        if (node.contains("mesh"))
            placeMesh(node, name, self);
        for (const Json& child : member(node, "children"))
            read(child, self, depth + 1);
    }

private:
    void placeMesh(const Json& node, const std::string& name, const Ancestry& self) {
        const Json& source = document_.item("meshes", node["mesh"]);
        addExtras(source, "Extras of its mesh", self.node);
        const Json& weights = member(node.contains("weights") ? node : source, "weights");
        GltfPose pose{weights.empty() ? std::vector<float>() : weights.get<std::vector<float>>()};
        // Only its joints move a skinned mesh, and its own node does not.
        const Json* skin = node.contains("skin") ? &document_.item("skins", node["skin"]) : nullptr;
        const bool skinned = skin != nullptr && !member(*skin, "joints").empty();
        const glm::dmat4 transform =
            skinned ? glm::translate(glm::dmat4(1), glm::dvec3(worldOf((*skin)["joints"].front())[3])) : self.transform;
        const auto [known, fresh] = meshes_.try_emplace({&source, skin, pose.morphWeights}, count(import_.meshes));
        if (fresh) {
            if (skinned)
                pose.joints = jointsOf(*skin, glm::inverse(transform));
            import_.meshes.push_back(readGltfMesh(document_, source, pose, uvSets_, import_));
        }
        const std::vector<glm::dmat4> copies = instances(node);
        for (std::size_t copy = 0; copy < copies.size(); ++copy) {
            const bool numbered = copies.size() > 1 && !name.empty();
            import_.place({{.name = numbered ? fmt::format("{} {}", name, copy + 1) : name,
                            .mesh = known->second,
                            .node = self.node},
                           transform * copies[copy],
                           self.invisible});
        }
    }

    /// A joint may come after its mesh, or lie outside the scene.
    glm::dmat4 worldOf(const Json& index) {
        if (parents_.empty())
            for (const Json& node : member(document_.root(), "nodes"))
                for (const Json& child : member(node, "children"))
                    parents_[&document_.item("nodes", child)] = &node;
        glm::dmat4 transform(1);
        std::uint32_t depth = 0;
        for (const Json* node = &document_.item("nodes", index); node != nullptr; node = parents_[node]) {
            import_.checkNesting(depth++);
            transform = localTransform(*node) * transform;
        }
        return root_ * transform;
    }

    std::vector<glm::mat4> jointsOf(const Json& skin, const glm::dmat4& toMesh) {
        const std::vector<float> binds = skin.contains("inverseBindMatrices")
                                             ? document_.values<float>(skin["inverseBindMatrices"], 16)
                                             : std::vector<float>();
        std::vector<glm::mat4> joints;
        for (const Json& joint : skin["joints"]) {
            const std::size_t first = 16 * joints.size();
            const glm::mat4 bind = first < binds.size() ? glm::make_mat4(&binds[first]) : glm::mat4(1);
            joints.emplace_back(toMesh * worldOf(joint) * glm::dmat4(bind));
        }
        return joints;
    }

    void addExtras(const Json& owner, const char* title, std::uint32_t node) {
        if (member(owner, "extras").empty())
            return;
        const auto [known, fresh] = extras_.try_emplace(&owner, count(import_.propertySets));
        if (fresh)
            flatten(owner["extras"], "", 0, import_.propertySets.emplace_back(PropertySet{title}).properties);
        import_.nodes[node].propertySets.push_back(known->second);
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
    std::span<const UvSets> uvSets_;
    glm::dmat4 root_;
    std::map<std::tuple<const Json*, const Json*, std::vector<float>>, std::uint32_t>
        meshes_;  // by mesh, skin and weights
    std::map<const Json*, const Json*> parents_;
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

void readGltfNodes(GltfDocument& document, std::span<const UvSets> uvSets, Import& import) {
    const Json& extensions = member(document.root(), "extensions");
    const glm::dvec3 centre = vectorIn(member(extensions, "CESIUM_RTC"), "center", glm::dvec3(0));
    GltfNodes nodes(document, import, uvSets, glm::translate(glm::dmat4(1), turnUpright(UpAxis::Z) * centre));
    for (const Json& node : rootNodes(document, import))
        nodes.read(node, nodes.root(), 0);
}

}  // namespace hullwalk
