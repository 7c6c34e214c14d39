#include "core/import/common/paint.h"

#include "core/files/images.h"

namespace hullwalk {

Material materialOf(const Paint& paint, const Import& import) {
    Material material;
    material.baseColourMap = paint.colourMap;
    material.normalMap = paint.normalMap;
    material.emissiveMap = paint.glowMap;
    const bool mapped = paint.colourMap.image != kNone;
    // Exporters disagree on whether 0 is clear or solid, and nobody models a wall that cannot be seen at all.
    const bool clear = paint.opacity > 0 && paint.opacity < 0.99f;
    material.baseColour = {mapped ? glm::vec3(1) : linearFromSrgb(paint.colour),
                           clear ? std::max(paint.opacity, 0.15f) : 1};
    material.emissive = paint.glowMap.image != kNone ? glm::vec3(1) : linearFromSrgb(paint.glow);
    if (paint.shininess > 0)
        material.roughness = std::clamp(std::pow(2 / (paint.shininess + 2), 0.25f), 0.4f, 0.9f);
    material.roughness = paint.roughness.value_or(material.roughness);
    material.metallic = paint.metallic;
    if (clear)
        material.alphaMode = AlphaMode::Blend;
    else if (mapped && hasTransparency(import.images[paint.colourMap.image]))
        material.alphaMode = AlphaMode::Mask;
    return material;
}

std::uint32_t addPaint(const Paint& paint, Import& import) {
    import.materials.push_back(materialOf(paint, import));
    return count(import.materials) - 1;
}

glm::mat3 fromUpwardTransform(const glm::mat3& transform) {
    const glm::mat3 flip(1, 0, 0, 0, -1, 0, 0, 1, 1);
    return flip * transform * flip;
}

}  // namespace hullwalk
