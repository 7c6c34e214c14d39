#pragma once

#include <functional>

#include "app/render/depth_tiles.h"
#include "app/render/draw_list.h"
#include "app/render/program.h"

namespace hullwalk {

/// Draws a scene's surfaces, with one call for all the clusters that share a material and an instance.
class SurfacePass {
public:
    /// How the caller wants them shaded. `prepare` sets its own uniforms on each program that comes into use.
    struct Shading {
        std::string_view fragmentShader;
        std::string macros;
        std::function<void(const Program&)> prepare;
        bool fromTheEye = true;  // and not from the sun
    };

    [[nodiscard]] const Scene& scene() const { return list.scene(); }

    /// Chooses what the two draws below will draw.
    void gather(const View& view, const Projection& projection);

    /// Given the size of a picture whose depths are cheap to read, it draws the near things first and leaves out what
    /// they hide.
    void drawSolid(Programs& programs, const Shading& shading, std::optional<glm::ivec2> readable = {});
    void drawGlass(Programs& programs, const Shading& shading) { draw(programs, shading, list.glass()); }

    /// Since the last `gather`, with each instance counted.
    [[nodiscard]] std::size_t drawnTriangles() const { return drawn_; }

    DrawList list;

private:
    void draw(Programs& programs, const Shading& shading, std::span<const DrawList::Draw> draws);

    Projection projection_{};
    glm::vec4 section_{0};
    bool asBefore_ = false;
    GlBuffer instances_;
    DepthTiles depths_;
    std::size_t drawn_ = 0;
};

}  // namespace hullwalk
