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

float strengthIn(const Json& map, const char* key) {
    return member(map, key).is_number() ? map[key].get<float>() : 1;
}

class GltfMaterialReader {
public:
    GltfMaterialReader(GltfDocument& document, Import& import, CompanionFinder& finder)
        : document_(document), import_(import), textures_(import, finder) {}

    UvSets add(const Json& source) {
        uvSets_ = {-1, -1};
        const Json& extensions = member(source, "extensions");
        const Json& older = member(extensions, "KHR_materials_pbrSpecularGlossiness");
        const Json& pbr = member(source, "pbrMetallicRoughness");
        Material material;
        if (older.empty()) {
            material.baseColour = vectorIn(pbr, "baseColorFactor", glm::dvec4(1));
            material.baseColourMap = texture(member(pbr, "baseColorTexture"));
            material.metallic = pbr.value("metallicFactor", 1.0f);
            material.roughness = pbr.value("roughnessFactor", 1.0f);
            material.metallicRoughnessMap = texture(member(pbr, "metallicRoughnessTexture"));
        } else {
            material.baseColour = vectorIn(older, "diffuseFactor", glm::dvec4(1));
            material.baseColourMap = texture(member(older, "diffuseTexture"));
        }
        material.unlit = extensions.contains("KHR_materials_unlit");
        material.normalScale = strengthIn(member(source, "normalTexture"), "scale");
        material.occlusionMap = texture(member(source, "occlusionTexture"));
        material.occlusionStrength = strengthIn(member(source, "occlusionTexture"), "strength");
        material.normalMap = texture(member(source, "normalTexture"));
        material.emissiveMap = texture(member(source, "emissiveTexture"));
        material.emissive = vectorIn(source, "emissiveFactor", glm::dvec3(0)) *
                            member(extensions, "KHR_materials_emissive_strength").value("emissiveStrength", 1.0);

        const std::string mode = source.value("alphaMode", "");
        material.alphaMode =
            mode == "BLEND" ? AlphaMode::Blend : (mode == "MASK" ? AlphaMode::Mask : AlphaMode::Opaque);
        material.oneSided = !source.value("doubleSided", false);
        material.alphaCutoff = source.value("alphaCutoff", 0.5f);
        const Json& transmission = member(extensions, "KHR_materials_transmission");
        material.transmission = transmission.value("transmissionFactor", 0.0f);
        if (material.transmission > 0) {
            material.alphaMode = AlphaMode::Blend;
            material.transmissionMap = texture(member(transmission, "transmissionTexture"));
        }
        import_.materials.push_back(material);
        return uvSets_;
    }

private:
    TextureUse texture(const Json& info) {
        constexpr int kNearest = 9728;
        if (!info.contains("index"))
            return {};
        const Json& change = member(member(info, "extensions"), "KHR_texture_transform");
        const int set = change.value("texCoord", info.value("texCoord", 0));
        auto* slot = std::ranges::find_if(uvSets_, [set](int taken) { return taken == set || taken < 0; });
        if (slot == uvSets_.end()) {
            import_.warnings.add(WarningKind::LeftOut,
                                 "maps that need a third set of texture coordinates were left out");
            return {};
        }
        *slot = set;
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
                {c * scale.x, -s * scale.x, 0, s * scale.y, c * scale.y, 0, offset.x, offset.y, 1},
                sampler.value("magFilter", 0) == kNearest,
                slot != uvSets_.begin()};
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
    UvSets uvSets_{};
};

}  // namespace

std::vector<UvSets> readGltfMaterials(GltfDocument& document, Import& import, CompanionFinder& finder) {
    GltfMaterialReader reader(document, import, finder);
    std::vector<UvSets> uvSets;
    for (const Json& material : member(document.root(), "materials"))
        uvSets.push_back(reader.add(material));
    import.materials.emplace_back();
    uvSets.push_back({-1, -1});
    return uvSets;
}

}  // namespace hullwalk
