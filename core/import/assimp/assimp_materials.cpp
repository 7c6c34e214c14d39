#include "core/import/assimp/assimp_materials.h"

#include <assimp/material.h>
#include <assimp/scene.h>

#include "core/import/common/paint.h"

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
        Paint paint{.colourMap = texture(source, {aiTextureType_BASE_COLOR, aiTextureType_DIFFUSE}),
                    .normalMap = texture(source, {aiTextureType_NORMALS, aiTextureType_NORMAL_CAMERA}),
                    .glowMap = texture(source, {aiTextureType_EMISSIVE, aiTextureType_EMISSION_COLOR})};
        if (source.GetName() != aiString(AI_DEFAULT_MATERIAL_NAME)) {
            aiColor4D colour(paint.colour.r, paint.colour.g, paint.colour.b, 1);
            if (source.Get(AI_MATKEY_BASE_COLOR, colour) != aiReturn_SUCCESS)
                source.Get(AI_MATKEY_COLOR_DIFFUSE, colour);
            paint.colour = {colour.r, colour.g, colour.b};
            source.Get(AI_MATKEY_SHININESS, paint.shininess);
        }
        aiColor3D glow(0);
        source.Get(AI_MATKEY_COLOR_EMISSIVE, glow);
        paint.glow = {glow.r, glow.g, glow.b};
        source.Get(AI_MATKEY_OPACITY, paint.opacity);
        source.Get(AI_MATKEY_METALLIC_FACTOR, paint.metallic);
        return materialOf(paint, import_);
    }

private:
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
                const glm::vec2 turn(std::cos(uv.mRotation), std::sin(uv.mRotation));
                use.transform =
                    fromUpwardTransform({uv.mScaling.x * turn.x, uv.mScaling.x * turn.y, 0, -uv.mScaling.y * turn.y,
                                         uv.mScaling.y * turn.x, 0, uv.mTranslation.x, uv.mTranslation.y, 1});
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
