#pragma once

#include <functional>

#include "app/render/gpu_model.h"
#include "app/render/program.h"
#include "app/render/view.h"

namespace hullwalk {

/// Draws a scene's surfaces: culled to the picture, instanced, and in the order that their materials need.
class SurfacePass {
public:
    /// How the caller wants them shaded. `prepare` sets its own uniforms on each program that comes into use.
    struct Shading {
        std::string_view fragmentShader;
        std::string macros;
        std::function<void(const Program&)> prepare;
        bool fromTheEye = true;  // and not from the sun
    };

    /// Uploads the models that are new, and frees those that are gone.
    void setScene(const Scene& scene);
    [[nodiscard]] const Scene& scene() const { return scene_; }

    /// Chooses what the two draws below will draw.
    void gather(const View& view, const Projection& projection);

    void drawSolid(Programs& programs, const Shading& shading) const { draw(programs, shading, solid_); }

    /// From the back to the front.
    void drawGlass(Programs& programs, const Shading& shading) const { draw(programs, shading, glass_); }

private:
    struct Instance {
        glm::mat3x4 rows;
        glm::vec4 tint;
        glm::vec4 paint{1};
    };

    struct Draw {
        const GpuModel* model;
        const Mesh* mesh;
        const Surface* surface;
        std::uint32_t firstInstance;
        std::uint32_t instanceCount;
        bool mirrored;
        float distance;  // m from the eye

        [[nodiscard]] const Material& material() const { return model->model().materials[surface->material]; }
    };

    void addProps(const PropBatch& batch);

    /// For the instances from `first` to the last.
    void addDraws(const Model& model, const Mesh& mesh, std::uint32_t first, bool mirrored);
    void draw(Programs& programs, const Shading& shading, std::span<const Draw> draws) const;

    Scene scene_;
    std::map<const Model*, GpuModel> models_;
    std::vector<std::uint32_t> byMesh_;  // all objects, with each mesh's instances together

    Projection projection_{};
    glm::vec4 section_{0};
    std::vector<Instance> placed_;
    GlBuffer instances_;
    std::vector<Draw> solid_;
    std::vector<Draw> glass_;
};

}  // namespace hullwalk
