#pragma once

#include <array>
#include <vector>

#include "app/render/gl.h"
#include "core/scene/scene.h"

namespace hullwalk {

/// One model's meshes and textures on the graphics card, each once however many objects use it.
class GpuModel {
public:
    explicit GpuModel(std::shared_ptr<const Model> model);

    [[nodiscard]] const Model& model() const { return *model_; }

    /// Binds the vertex array; its locations 0 to 3 are the vertices' attributes.
    void bind() const { glBindVertexArray(vertexArray_.id()); }

    /// Binds the material's maps to units 0 to 3, in the order of `mapsOf`.
    void bindMaps(const Material& material) const;

    void draw(const Mesh& mesh, const Surface& surface, GLsizei instances) const;

private:
    struct MeshStart {
        GLint vertex;
        std::size_t triangle;
    };

    void uploadMeshes();
    void uploadImages();

    std::shared_ptr<const Model> model_;
    GlVertexArray vertexArray_;
    GlBuffer vertices_;
    GlBuffer triangles_;
    std::vector<MeshStart> starts_;
    std::vector<GlTexture> textures_;
    std::array<GlSampler, 9> samplers_;  // for each pair of ways to wrap
};

}  // namespace hullwalk
