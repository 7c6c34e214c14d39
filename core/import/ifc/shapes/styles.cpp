#include "core/import/ifc/shapes/styles.h"

#include <fmt/core.h>

#include <glm/packing.hpp>

namespace hullwalk::ifc {
namespace {

glm::dvec3 rgbOf(const Value& colour) {
    return {colour[1].number(), colour[2].number(), colour[3].number()};
}

cad::Colour colourOfStyle(const Value& style, Warnings& warnings) {
    cad::Colour colour = 0;
    for (const Value element : style.is("SURFACESTYLE") ? style[2] : Value()) {
        if (element.is("SURFACESTYLEWITHTEXTURES"))
            warnings.add(WarningKind::LeftOut, "textures in IFC files are not read");
        if (!element.is("SURFACESTYLESHADING") && !element.is("SURFACESTYLERENDERING"))
            continue;
        const Value diffuse = element[2];
        colour = packColour(diffuse.isEntity() ? rgbOf(diffuse) : rgbOf(element[0]) * diffuse.numberOr(1),
                            1 - element[1].numberOr(0));
    }
    return colour;
}

/// Of an IfcStyledItem. IFC2x3 wraps its styles in an assignment.
cad::Colour colourOfItem(const Value& styled, Warnings& warnings) {
    for (const Value style : styled[1]) {
        if (const cad::Colour colour = colourOfStyle(style, warnings); colour != 0)
            return colour;
        for (const Value assigned : style.is("PRESENTATIONSTYLEASSIGNMENT") ? style[0] : Value())
            if (const cad::Colour colour = colourOfStyle(assigned, warnings); colour != 0)
                return colour;
    }
    return 0;
}

}  // namespace

cad::Colour packColour(glm::dvec3 colour, double opacity) {
    return glm::packUnorm4x8({colour, std::max(opacity, 0.15)});
}

Material materialOf(cad::Colour colour) {
    const glm::vec4 unpacked = glm::unpackUnorm4x8(colour);
    return {.baseColour = {linearFromSrgb(unpacked), unpacked.a},
            .alphaMode = unpacked.a < 0.99f ? AlphaMode::Blend : AlphaMode::Opaque};
}

std::vector<cad::Colour> coloursOf(const StepFile& file, Warnings& warnings) {
    std::vector<cad::Colour> colours(file.size());
    const auto give = [&](const Value& target, const Value& styled) {
        if (target.isEntity() && colours[target.index()] == 0)
            colours[target.index()] = colourOfItem(styled, warnings);
    };
    const auto forAll = [&](std::string_view type, const auto& read) {
        for (const Value& entity : file.all(type)) {
            try {
                read(entity);
            } catch (const cad::ShapeError& error) {
                warnings.add(WarningKind::Damaged, "styles that could not be read",
                             fmt::format("#{} ({})", entity.id(), error.what()));
            }
        }
    };
    forAll("STYLEDITEM", [&](const Value& styled) { give(styled[0], styled); });
    forAll("MATERIALDEFINITIONREPRESENTATION", [&](const Value& definition) {
        for (const Value representation : definition[2])
            for (const Value styled : representation[3])
                give(definition[3], styled);
    });
    return colours;
}

std::unordered_map<std::uint32_t, Value> colourMapsOf(const StepFile& file) {
    std::unordered_map<std::uint32_t, Value> maps;
    for (const Value& map : file.all("INDEXEDCOLOURMAP"))
        if (map[0].isEntity())
            maps[map[0].index()] = map;
    return maps;
}

}  // namespace hullwalk::ifc
