#pragma once

#include "core/import/common/import.h"

namespace hullwalk {

/// A material as the formats before glTF give it: colours are sRGB, and a map replaces its colour.
struct Paint {
    glm::vec3 colour{0.8f};
    float opacity = 1;
    glm::vec3 glow{0};
    float shininess = 0;  // Phong's exponent; 0 if there is none
    std::optional<float> roughness;
    float metallic = 0;
    TextureUse colourMap;
    TextureUse normalMap;
    TextureUse glowMap;
};

/// For faces whose colours are in their vertices.
inline const Paint kWhitePaint{.colour = glm::vec3(1)};

/// The maps' images must be among the import's.
[[nodiscard]] Material materialOf(const Paint& paint, const Import& import);

/// Returns the index of the new material.
[[nodiscard]] std::uint32_t addPaint(const Paint& paint, Import& import);

/// Ours, from a transform of coordinates whose v runs up the picture.
[[nodiscard]] glm::mat3 fromUpwardTransform(const glm::mat3& transform);

}  // namespace hullwalk
