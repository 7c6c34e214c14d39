#include "core/import/3mf/property_groups.h"

#include <charconv>

#include "core/base/text.h"
#include "core/import/common/paint.h"

namespace hullwalk {
namespace {

/// From #RRGGBB or #RRGGBBAA.
glm::vec4 colourIn(std::string_view text, glm::vec4 colour) {
    text = trimmed(text, " #");
    for (int channel = 0; channel < 4 && text.size() >= 2; ++channel, text.remove_prefix(2))
        if (std::uint8_t byte = 0; std::from_chars(text.data(), text.data() + 2, byte, 16).ec == std::errc())
            colour[channel] = static_cast<float>(byte) / 255;
    return colour;
}

Wrap wrapOfTiles(std::string_view style) {
    if (style == "mirror")
        return Wrap::Mirror;
    return style == "clamp" || style == "none" ? Wrap::Clamp : Wrap::Repeat;
}

}  // namespace

PropertyGroups::PropertyGroups(pugi::xml_node resources, TextureLoader& textures, Import& import)
    : loader_(textures), import_(import) {
    constexpr std::array<std::string_view, 5> kGroups{"basematerials", "colorgroup", "texture2dgroup",
                                                      "compositematerials", "multiproperties"};
    // A resource comes after those that it refers to.
    for (const pugi::xml_node resource : resources) {
        const std::string_view kind = localName(resource.name());
        if (kind == "texture2d")
            textures_[resource.attribute("id").as_uint()] = resource;
        if (std::ranges::count(kGroups, kind) == 0)
            continue;
        std::vector<Look> looks;
        for (const pugi::xml_node property : resource)
            looks.push_back(lookOf(property, resource));
        groups_[resource.attribute("id").as_uint()] = std::move(looks);
    }
}

PropertyGroups::Look PropertyGroups::lookOf(pugi::xml_node property, pugi::xml_node group) {
    const std::string_view kind = localName(property.name());
    Look look;
    if (kind == "multi")
        return layersOf(property, group);
    if (kind == "tex2coord")
        return {glm::vec4(1), fromUpwardUv(property.attribute("u").as_double(), property.attribute("v").as_double()),
                group.attribute("texid").as_uint()};
    if (kind != "composite")
        return {colourIn(attributeOf(property, kind == "base" ? "displaycolor" : "color"), look.colour)};
    const std::vector<double> materials = numbersIn(attributeOf(group, "matindices"));
    const std::vector<double> shares = numbersIn(attributeOf(property, "values"));
    float total = 0;
    for (std::size_t index = 0; index < std::min(materials.size(), shares.size()); ++index) {
        if (const auto share = static_cast<float>(shares[index]); share > 0) {
            total += share;
            look.colour = glm::mix(look.colour, lookAt(group.attribute("matid").as_uint(), materials[index]).colour,
                                   share / total);
        }
    }
    return look;
}

PropertyGroups::Look PropertyGroups::layersOf(pugi::xml_node property, pugi::xml_node group) {
    const std::vector<double> layers = numbersIn(attributeOf(group, "pids"));
    std::vector<double> indices = numbersIn(attributeOf(property, "pindices"));
    indices.resize(layers.size());
    Look look;
    for (std::size_t layer = 0; layer < layers.size(); ++layer) {
        const Look top = lookAt(layers[layer], indices[layer]);
        if (look.texture != kNone)
            import_.warnings.add(WarningKind::Inexact, "of several layers of paint, only one texture is shown");
        if (layer == 0)
            look = top;
        else if (top.texture != kNone)
            look = {look.colour, top.uv, top.texture};
        else
            look.colour = glm::mix(look.colour, {glm::vec3(top.colour), 1}, top.colour.a);
    }
    return look;
}

PropertyGroups::Look PropertyGroups::lookAt(double group, double index) {
    const auto found = std::isnan(group) ? groups_.end() : groups_.find(group);
    if (found != groups_.end() && index >= 0 && index < static_cast<double>(found->second.size()))
        return found->second[static_cast<std::size_t>(index)];
    import_.warnings.add(WarningKind::Damaged, "some triangles name a colour that the file does not have");
    return {};
}

/// In 3MF a clear texture shows what lies beneath it, and never makes a hole.
TextureUse PropertyGroups::mapOf(const Look& look) {
    const pugi::xml_node texture = textures_[look.texture];
    TextureUse map{loader_.fromFile(attributeOf(texture, "path")), wrapOfTiles(attributeOf(texture, "tilestyleu")),
                   wrapOfTiles(attributeOf(texture, "tilestylev"))};
    map.nearest = attributeOf(texture, "filter") == "nearest";
    const std::span pixels = map.image != kNone ? import_.images[map.image].pixels : std::span<std::uint8_t>();
    for (std::size_t first = 0; first < pixels.size(); first += 4) {
        const glm::vec3 own(pixels[first], pixels[first + 1], pixels[first + 2]);
        const glm::u8vec4 seen =
            vertexColour(glm::mix(glm::vec3(look.colour), own / 255.0f, static_cast<float>(pixels[first + 3]) / 255));
        std::copy_n(&seen.x, 4, &pixels[first]);
    }
    return map;
}

std::uint32_t PropertyGroups::materialFor(const Look& look) {
    const auto [known, fresh] = materials_.try_emplace({look.texture, look.colour.a});
    if (fresh)
        known->second = addPaint({.colour = kWhitePaint.colour,
                                  .opacity = look.colour.a,
                                  .colourMap = look.texture != kNone ? mapOf(look) : TextureUse()},
                                 import_);
    return known->second;
}

std::uint32_t PropertyGroups::paint(pugi::xml_node triangle, pugi::xml_node object,
                                    std::span<MeshBuilder::Corner, 3> corners) {
    const pugi::xml_attribute own = triangle.attribute("pid");
    const pugi::xml_attribute group = own.empty() ? object.attribute("pid") : own;
    const unsigned first = triangle.attribute("p1").as_uint(object.attribute("pindex").as_uint());
    const std::array indices{first, triangle.attribute("p2").as_uint(first), triangle.attribute("p3").as_uint(first)};
    Look look;
    for (std::size_t corner = 0; corner < 3; ++corner) {
        look = group.empty() ? Look() : lookAt(group.as_uint(), indices[corner]);
        corners[corner].uv = look.uv;
        corners[corner].colour = vertexColour(look.texture != kNone ? kWhitePaint.colour : glm::vec3(look.colour));
    }
    return materialFor(look);
}

}  // namespace hullwalk
