#include "core/import/gltf/gltf_materials.h"

#include <fmt/core.h>

namespace hullwalk {
namespace {

using Json = GltfDocument::Json;

Wrap gltfWrap(int code) {
    constexpr int kClamp = 33071;
    constexpr int kMirror = 33648;
    return code == kClamp ? Wrap::Clamp : (code == kMirror ? Wrap::Mirror : Wrap::Repeat);
}

class GltfMaterialReader {
public:
    GltfMaterialReader(GltfDocument& document, Import& import, CompanionFinder& finder)
        : document_(document), import_(import), textures_(import, finder) {}

    /// Returns the set of texture coordinates.
    int add(const Json& source) {
        uvSet_.reset();
        const Json& extensions = member(source, "extensions");
        const Json& older = member(extensions, "KHR_materials_pbrSpecularGlossiness");
        const Json& pbr = member(source, "pbrMetallicRoughness");
        Material material;
        if (older.empty()) {
            material.baseColour = vectorIn(pbr, "baseColorFactor", glm::dvec4(1));
            material.baseColourMap = texture(member(pbr, "baseColorTexture"));
            material.metallic = extensions.contains("KHR_materials_unlit") ? 0 : pbr.value("metallicFactor", 1.0f);
            material.roughness = pbr.value("roughnessFactor", 1.0f);
            material.metallicRoughnessMap = texture(member(pbr, "metallicRoughnessTexture"));
        } else {
            material.baseColour = vectorIn(older, "diffuseFactor", glm::dvec4(1));
            material.baseColourMap = texture(member(older, "diffuseTexture"));
        }
        material.normalMap = texture(member(source, "normalTexture"));
        material.emissiveMap = texture(member(source, "emissiveTexture"));
        material.emissive = vectorIn(source, "emissiveFactor", glm::dvec3(0)) *
                            member(extensions, "KHR_materials_emissive_strength").value("emissiveStrength", 1.0);

        const std::string mode = source.value("alphaMode", "");
        material.alphaMode =
            mode == "BLEND" ? AlphaMode::Blend : (mode == "MASK" ? AlphaMode::Mask : AlphaMode::Opaque);
        material.oneSided = !source.value("doubleSided", false);
        material.alphaCutoff = source.value("alphaCutoff", 0.5f);
        if (const float clear = member(extensions, "KHR_materials_transmission").value("transmissionFactor", 0.0f);
            clear > 0) {
            material.alphaMode = AlphaMode::Blend;
            material.baseColour.a *= 1 - 0.8f * clear;
        }
        import_.materials.push_back(material);
        return uvSet_.value_or(0);
    }

private:
    TextureUse texture(const Json& info) {
        if (!info.contains("index"))
            return {};
        const Json& change = member(member(info, "extensions"), "KHR_texture_transform");
        const int set = change.value("texCoord", info.value("texCoord", 0));
        if (uvSet_.value_or(set) != set) {
            import_.warnings.add(WarningKind::LeftOut,
                                 "maps that need a second set of texture coordinates were left out");
            return {};
        }
        uvSet_ = set;

        const Json& entry = document_.item("textures", info["index"]);
        const Json& sampler =
            entry.contains("sampler") ? document_.item("samplers", entry["sampler"]) : member(entry, "sampler");
        const glm::vec2 offset = vectorIn(change, "offset", glm::dvec2(0));
        const glm::vec2 scale = vectorIn(change, "scale", glm::dvec2(1));
        const float c = std::cos(change.value("rotation", 0.0f));
        const float s = std::sin(change.value("rotation", 0.0f));
        return {image(entry),
                gltfWrap(sampler.value("wrapS", 0)),
                gltfWrap(sampler.value("wrapT", 0)),
                {c * scale.x, -s * scale.x, 0, s * scale.y, c * scale.y, 0, offset.x, offset.y, 1}};
    }

    std::uint32_t image(const Json& texture) {
        const Json& webp = member(member(texture, "extensions"), "EXT_texture_webp");
        const Json& index = member(webp.contains("source") ? webp : texture, "source");
        if (!index.is_number()) {
            import_.warnings.add(WarningKind::LeftOut,
                                 "textures in a format that cannot be read, such as KTX2, were left out");
            return kNone;
        }
        const Json& entry = document_.item("images", index);
        const std::string name = fmt::format("image {} {}", index.get<std::size_t>(), entry.value("name", ""));
        if (entry.contains("bufferView"))
            return textures_.fromBytes(name, document_.view(entry["bufferView"]));
        const std::string uri = entry.value("uri", "");
        const std::optional<std::string> bytes = decodeDataUri(uri);
        return bytes ? textures_.fromBytes(name, *bytes) : textures_.fromFile(uri);
    }

    GltfDocument& document_;
    Import& import_;
    TextureLoader textures_;
    std::optional<int> uvSet_;
};

}  // namespace

std::vector<int> readGltfMaterials(GltfDocument& document, Import& import, CompanionFinder& finder) {
    GltfMaterialReader reader(document, import, finder);
    std::vector<int> uvSets;
    for (const Json& material : member(document.root(), "materials"))
        uvSets.push_back(reader.add(material));
    import.materials.emplace_back();
    uvSets.push_back(0);
    return uvSets;
}

}  // namespace hullwalk
