#pragma once

#include <map>

#include "core/import/common/companions.h"
#include "core/import/common/mesh_builder.h"
#include "core/import/common/xml.h"

namespace hullwalk {

/// The base materials, colours, textures and their mixtures in one part of a 3MF package. Colours go into the vertices,
/// so that a painted model needs few materials.
class PropertyGroups {
public:
    PropertyGroups(pugi::xml_node resources, TextureLoader& textures, Import& import);

    /// Gives the corners their colours and texture coordinates, and returns the triangle's material.
    [[nodiscard]] std::uint32_t paint(pugi::xml_node triangle, pugi::xml_node object,
                                      std::span<MeshBuilder::Corner, 3> corners);

private:
    struct Look {
        glm::vec4 colour{0.8f, 0.8f, 0.8f, 1};  // sRGB and opacity; with a texture, what shows where that is clear
        glm::vec2 uv{0};
        std::uint32_t texture = kNone;  // the id of a resource
    };

    [[nodiscard]] Look lookOf(pugi::xml_node property, pugi::xml_node group);
    [[nodiscard]] Look layersOf(pugi::xml_node property, pugi::xml_node group);
    [[nodiscard]] Look lookAt(double group, double index);
    [[nodiscard]] std::uint32_t materialFor(const Look& look);
    [[nodiscard]] TextureUse mapOf(const Look& look);

    TextureLoader& loader_;
    Import& import_;
    std::map<double, std::vector<Look>> groups_;
    std::map<std::uint32_t, pugi::xml_node> textures_;
    std::map<std::pair<std::uint32_t, float>, std::uint32_t> materials_;  // by texture and opacity
};

}  // namespace hullwalk
