#include "core/import/gltf/gltf_reader.h"

#include <fmt/core.h>

#include <set>

#include "core/files/unicode.h"
#include "core/import/gltf/gltf_nodes.h"

namespace hullwalk {
namespace {

using Json = GltfDocument::Json;

void checkExtensions(const Json& root, Import& import) {
    constexpr const char* kIgnored = "extensions that are ignored";
    const std::set<std::string> known{"KHR_draco_mesh_compression",
                                      "EXT_meshopt_compression",
                                      "KHR_meshopt_compression",
                                      "KHR_node_visibility",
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
        import.warnings.add(WarningKind::LeftOut, kIgnored, name);
    }
    for (const Json& entry : member(root, "extensionsUsed"))
        if (entry.is_string() && !known.contains(entry))
            import.warnings.add(WarningKind::LeftOut, kIgnored, entry.get<std::string>());
    if (!member(root, "animations").empty())
        import.warnings.add(WarningKind::LeftOut, "animations are not played, so the model is in its rest pose");
}

}  // namespace

bool readGltf(Import& import) try {
    if (import.read(import.file, 8) == std::string_view("glTF\1\0\0\0", 8))
        return false;
    CompanionFinder finder(import);
    GltfDocument document(import, finder);
    const Json& root = document.root();
    if (root.contains("nodes") && root["nodes"].is_object())
        return false;
    checkExtensions(root, import);
    import.unit = 1;
    import.declaresUp = true;
    readGltfNodes(document, readGltfMaterials(document, import, finder), import);
    return true;
} catch (const Json::exception& error) {
    const std::string_view message = error.what();
    import.refuse(fmt::format("a value in its JSON has the wrong form ({}); export it again",
                              message.substr(message.find("] ") + 2)));
}

}  // namespace hullwalk
