#pragma once

#include <functional>

#include "app/render/draw_list.h"
#include "app/render/program.h"

namespace hullwalk {

/// Draws a scene's surfaces, with one call for all the patches that share a material and an instance.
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

    void drawSolid(Programs& programs, const Shading& shading) const { draw(programs, shading, list.solid()); }
    void drawGlass(Programs& programs, const Shading& shading) const { draw(programs, shading, list.glass()); }

    DrawList list;

private:
    void draw(Programs& programs, const Shading& shading, std::span<const DrawList::Draw> draws) const;

    Projection projection_{};
    glm::vec4 section_{0};
    GlBuffer instances_;
};

}  // namespace hullwalk
