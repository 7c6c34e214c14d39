#pragma once

#include <array>
#include <vector>

#include "app/render/gl.h"
#include "app/render/lod_clusters.h"

namespace hullwalk {

/// One model's meshes and textures on the graphics card, each once however many objects use it.
class GpuModel {
public:
    explicit GpuModel(std::shared_ptr<const Model> model);

    [[nodiscard]] const Model& model() const { return *model_; }

    /// Binds the vertex array; its locations 0 to 3, and 9, are the vertices' attributes.
    void bind() const { glBindVertexArray(vertexArray_.id()); }

    /// Binds the material's maps to the first units, in the order of `mapsOf`.
    void bindMaps(const Material& material) const;

    /// Until this, each of a mesh's surfaces is one cluster with one level.
    void adopt(LodClusters clusters);
    [[nodiscard]] bool isCut() const { return cut_; }

    /// How one of the model's meshes lies on the card.
    struct Stored {
        GLint firstVertex;
        std::vector<LodCluster> clusters;

        /// A small mesh with a single use is stored where the model puts it, so that all such are drawn in one call for
        /// each material. This leads back to the mesh's own coordinates.
        std::optional<glm::mat4> fromModel;
    };

    [[nodiscard]] const Stored& stored(const Mesh& mesh) const {
        return meshes_[static_cast<std::size_t>(&mesh - model_->meshes.data())];
    }

private:
    void uploadTriangles(std::span<const std::span<const glm::uvec3>> runs);
    void uploadMeshes();
    void uploadSecondUvs();
    void uploadImages();

    std::shared_ptr<const Model> model_;
    GlVertexArray vertexArray_;
    GlBuffer vertices_;
    GlBuffer secondUvs_;  // apart, since few models have any
    GlBuffer triangles_;
    std::vector<Stored> meshes_;
    bool cut_ = false;
    std::vector<GlTexture> textures_;
    std::array<GlSampler, 18> samplers_;  // for each pair of ways to wrap, smooth and then nearest
};

}  // namespace hullwalk
