#include "core/import/assimp/assimp_materials.h"

#include <assimp/material.h>
#include <assimp/scene.h>

#include "core/files/images.h"

namespace hullwalk {
namespace {

Wrap wrapOf(aiTextureMapMode mode) {
    if (mode == aiTextureMapMode_Mirror)
        return Wrap::Mirror;
    return mode == aiTextureMapMode_Clamp || mode == aiTextureMapMode_Decal ? Wrap::Clamp : Wrap::Repeat;
}

class MaterialReader {
public:
    MaterialReader(const aiScene& scene, Import& import, CompanionFinder& finder)
        : scene_(scene), import_(import), textures_(import, finder) {}

    Material read(const aiMaterial& source) {
        Material material;
        material.baseColourMap = texture(source, {aiTextureType_BASE_COLOR, aiTextureType_DIFFUSE});
        material.normalMap = texture(source, {aiTextureType_NORMALS, aiTextureType_NORMAL_CAMERA});
        material.emissiveMap = texture(source, {aiTextureType_EMISSIVE, aiTextureType_EMISSION_COLOR});

        // These formats give colours as they look on the screen, and a colour map replaces the colour.
        aiColor4D colour(0.8f, 0.8f, 0.8f, 1);
        const bool madeUp = source.GetName() == aiString(AI_DEFAULT_MATERIAL_NAME) || import_.format == ".ply";
        if (!madeUp && source.Get(AI_MATKEY_BASE_COLOR, colour) != aiReturn_SUCCESS)
            source.Get(AI_MATKEY_COLOR_DIFFUSE, colour);
        const bool mapped = material.baseColourMap.image != kNone;
        material.baseColour = {mapped ? glm::vec3(1) : linearFromSrgb({colour.r, colour.g, colour.b}),
                               opacityOf(source)};
        aiColor3D glow(0);
        source.Get(AI_MATKEY_COLOR_EMISSIVE, glow);
        material.emissive =
            material.emissiveMap.image != kNone ? glm::vec3(1) : linearFromSrgb({glow.r, glow.g, glow.b});

        float shininess = 0;
        if (!madeUp && source.Get(AI_MATKEY_SHININESS, shininess) == aiReturn_SUCCESS && shininess > 0)
            material.roughness = std::clamp(std::pow(2 / (shininess + 2), 0.25f), 0.4f, 0.9f);
        source.Get(AI_MATKEY_METALLIC_FACTOR, material.metallic);

        if (material.baseColour.a < 1)
            material.alphaMode = AlphaMode::Blend;
        else if (mapped && hasTransparency(import_.images[material.baseColourMap.image]))
            material.alphaMode = AlphaMode::Mask;
        return material;
    }

private:
    /// Exporters disagree on whether 0 is clear or solid, and nobody models a wall that cannot be seen at all.
    static float opacityOf(const aiMaterial& source) {
        float opacity = 1;
        source.Get(AI_MATKEY_OPACITY, opacity);
        return opacity > 0 && opacity < 0.99f ? std::max(opacity, 0.15f) : 1;
    }

    TextureUse texture(const aiMaterial& source, std::initializer_list<aiTextureType> types) {
        for (const aiTextureType type : types) {
            aiString name;
            std::array<aiTextureMapMode, 3> modes{};
            if (source.GetTexture(type, 0, &name, nullptr, nullptr, nullptr, nullptr, modes.data()) !=
                    aiReturn_SUCCESS ||
                name.length == 0)
                continue;
            TextureUse use{image(name), wrapOf(modes[0]), wrapOf(modes[1])};
            if (aiUVTransform uv; source.Get(AI_MATKEY_UVTRANSFORM(type, 0), uv) == aiReturn_SUCCESS) {
                // Assimp's v runs upwards, and ours down.
                const glm::mat3 flip(1, 0, 0, 0, -1, 0, 0, 1, 1);
                const glm::vec2 turn(std::cos(uv.mRotation), std::sin(uv.mRotation));
                use.transform = flip *
                                glm::mat3(uv.mScaling.x * turn.x, uv.mScaling.x * turn.y, 0, -uv.mScaling.y * turn.y,
                                          uv.mScaling.y * turn.x, 0, uv.mTranslation.x, uv.mTranslation.y, 1) *
                                flip;
            }
            return use;
        }
        return {};
    }

    std::uint32_t image(const aiString& name) {
        const aiTexture* embedded = scene_.GetEmbeddedTexture(name.C_Str());
        if (embedded == nullptr)
            return textures_.fromFile(name.C_Str());
        if (embedded->mHeight == 0)
            return textures_.fromBytes(name.C_Str(),
                                       {reinterpret_cast<const char*>(embedded->pcData), embedded->mWidth});
        Image& image = import_.images.emplace_back(
            Image{static_cast<int>(embedded->mWidth), static_cast<int>(embedded->mHeight), {}});
        for (const aiTexel& texel : std::span(embedded->pcData, std::size_t{embedded->mWidth} * embedded->mHeight))
            image.pixels.insert(image.pixels.end(), {texel.r, texel.g, texel.b, texel.a});
        return count(import_.images) - 1;
    }

    const aiScene& scene_;
    Import& import_;
    TextureLoader textures_;
};

}  // namespace

void readAssimpMaterials(const aiScene& scene, Import& import, CompanionFinder& finder) {
    MaterialReader reader(scene, import, finder);
    for (const aiMaterial* material : std::span(scene.mMaterials, scene.mNumMaterials))
        import.materials.push_back(reader.read(*material));
}

}  // namespace hullwalk
