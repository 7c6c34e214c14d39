#include "app/render/gpu_model.h"

#include <stb_image_resize.h>

namespace hullwalk {
namespace {

struct Vertex {
    glm::vec3 position;
    glm::vec3 normal;
    glm::vec2 uv;
    glm::u8vec4 colour;
};

void uploadImage(const Image& image, bool holdsColours) {
    const glm::ivec2 size = glm::min(glm::ivec2(image.width, image.height), glLimit(GL_MAX_TEXTURE_SIZE));
    std::vector<std::uint8_t> smaller;
    if (size != glm::ivec2(image.width, image.height)) {
        smaller.resize(4 * static_cast<std::size_t>(size.x) * static_cast<std::size_t>(size.y));
        stbir_resize_uint8(image.pixels.data(), image.width, image.height, 0, smaller.data(), size.x, size.y, 0, 4);
    }
    glTexImage2D(GL_TEXTURE_2D, 0, holdsColours ? GL_SRGB8_ALPHA8 : GL_RGBA8, size.x, size.y, 0, GL_RGBA,
                 GL_UNSIGNED_BYTE, (smaller.empty() ? image.pixels : smaller).data());
    glGenerateMipmap(GL_TEXTURE_2D);
}

}  // namespace

GpuModel::GpuModel(std::shared_ptr<const Model> model) : model_(std::move(model)) {
    uploadMeshes();
    uploadImages();
}

void GpuModel::uploadMeshes() {
    MeshStart end{0, 0};
    for (const Mesh& mesh : model_->meshes) {
        starts_.push_back(end);
        end = {end.vertex + static_cast<GLint>(mesh.positions.size()), end.triangle + mesh.triangles.size()};
    }
    bind();
    glBindBuffer(GL_ARRAY_BUFFER, vertices_.id());
    glBufferData(GL_ARRAY_BUFFER, end.vertex * GLsizeiptr{sizeof(Vertex)}, nullptr, GL_STATIC_DRAW);
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, triangles_.id());
    glBufferData(GL_ELEMENT_ARRAY_BUFFER, static_cast<GLsizeiptr>(end.triangle * sizeof(glm::uvec3)), nullptr,
                 GL_STATIC_DRAW);

    std::vector<Vertex> vertices;
    for (std::size_t index = 0; index < starts_.size(); ++index) {
        const Mesh& mesh = model_->meshes[index];
        vertices.clear();
        for (std::size_t i = 0; i < mesh.positions.size(); ++i)
            vertices.push_back({mesh.positions[i], mesh.normals.empty() ? glm::vec3(0) : mesh.normals[i],
                                mesh.uvs.empty() ? glm::vec2(0) : mesh.uvs[i],
                                mesh.colours.empty() ? glm::u8vec4(255) : mesh.colours[i]});
        glBufferSubData(GL_ARRAY_BUFFER, starts_[index].vertex * GLintptr{sizeof(Vertex)},
                        static_cast<GLsizeiptr>(std::span(vertices).size_bytes()), vertices.data());
        glBufferSubData(GL_ELEMENT_ARRAY_BUFFER, static_cast<GLintptr>(starts_[index].triangle * sizeof(glm::uvec3)),
                        static_cast<GLsizeiptr>(std::span(mesh.triangles).size_bytes()), mesh.triangles.data());
    }
    setAttribute(0, 3, GL_FLOAT, sizeof(Vertex), offsetof(Vertex, position));
    setAttribute(1, 3, GL_FLOAT, sizeof(Vertex), offsetof(Vertex, normal));
    setAttribute(2, 2, GL_FLOAT, sizeof(Vertex), offsetof(Vertex, uv));
    setAttribute(3, 4, GL_UNSIGNED_BYTE, sizeof(Vertex), offsetof(Vertex, colour));
}

void GpuModel::uploadImages() {
    std::vector<bool> holdsColours(model_->images.size());
    for (const Material& material : model_->materials)
        for (const std::uint32_t image : {material.baseColourMap.image, material.emissiveMap.image})
            if (image != kNone)
                holdsColours[image] = true;
    for (std::size_t image = 0; image < model_->images.size(); ++image) {
        bindTexture(0, textures_.emplace_back());
        uploadImage(model_->images[image], holdsColours[image]);
    }

    constexpr std::array<GLint, 3> kWraps{GL_REPEAT, GL_CLAMP_TO_EDGE, GL_MIRRORED_REPEAT};
    for (std::size_t pair = 0; pair < samplers_.size(); ++pair) {
        glSamplerParameteri(samplers_[pair].id(), GL_TEXTURE_WRAP_S, kWraps[pair / 3]);
        glSamplerParameteri(samplers_[pair].id(), GL_TEXTURE_WRAP_T, kWraps[pair % 3]);
        glSamplerParameteri(samplers_[pair].id(), GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_LINEAR);
        if (!isSoftwareRenderer() && epoxy_has_gl_extension("GL_EXT_texture_filter_anisotropic"))
            glSamplerParameterf(samplers_[pair].id(), GL_TEXTURE_MAX_ANISOTROPY_EXT, 8);
    }
}

void GpuModel::bindMaps(const Material& material) const {
    GLuint unit = 0;
    for (const TextureUse* map : mapsOf(material)) {
        if (map->image != kNone) {
            bindTexture(unit, textures_[map->image]);
            glBindSampler(
                unit, samplers_[3 * static_cast<std::size_t>(map->wrapU) + static_cast<std::size_t>(map->wrapV)].id());
        }
        ++unit;
    }
}

void GpuModel::draw(const Mesh& mesh, const Surface& surface, GLsizei instances) const {
    const MeshStart& start = starts_[static_cast<std::size_t>(&mesh - model_->meshes.data())];
    glDrawElementsInstancedBaseVertex(GL_TRIANGLES, static_cast<GLsizei>(3 * surface.triangleCount), GL_UNSIGNED_INT,
                                      bufferOffset((start.triangle + surface.firstTriangle) * sizeof(glm::uvec3)),
                                      instances, start.vertex);
}

}  // namespace hullwalk
