#include "core/import/ifc/georeference.h"

#include <glm/ext/matrix_transform.hpp>

#include "core/base/text.h"
#include "core/import/ifc/shapes/frames.h"
#include "core/import/ifc/units.h"

namespace hullwalk::ifc {
namespace {

/// As the file gives it.
struct Conversion {
    std::string system;
    Value context;
    Value mapUnit;
    glm::dvec3 origin{0};  // eastings, northings and height
    glm::dvec2 xAxis{1, 0};
    double scale = 1;   // from the file's unit to the map's
    double factor = 1;  // the projection's distortion, where it is given apart
};

std::optional<Conversion> fromEntity(const StepFile& file) {
    for (const std::string_view type : {"MAPCONVERSION", "MAPCONVERSIONSCALED", "RIGIDOPERATION"}) {
        for (const Value& entity : file.all(type)) {
            const Value system = entity[1];
            if (entity[0].type().ends_with("CRS") || system.is("GEOGRAPHICCRS"))
                continue;
            return Conversion{system[0].text(),
                              entity[0],
                              system[6],
                              {entity[2].number(), entity[3].number(), entity[4].numberOr(0)},
                              {entity[5].numberOr(entity[6] ? 0 : 1), entity[6].numberOr(0)},
                              entity[7].numberOr(1),
                              entity[8].numberOr(1)};
        }
    }
    return std::nullopt;
}

std::optional<Conversion> fromPropertySets(const StepFile& file) {
    std::map<std::string, Value> values;
    for (const Value& set : file.all("PROPERTYSET"))
        if (const std::string name = lowercase(set[2].text());
            name == "epset_mapconversion" || name == "epset_projectedcrs")
            for (const Value property : set[4])
                values.try_emplace(lowercase(property[0].text()), property[2]);
    if (!values.contains("eastings"))
        return std::nullopt;
    return Conversion{
        .system = values["name"].text(),
        .origin = {values["eastings"].number(), values["northings"].number(), values["orthogonalheight"].numberOr(0)},
        .xAxis = {values["xaxisabscissa"].numberOr(1), values["xaxisordinate"].numberOr(0)},
        .scale = values["scale"].numberOr(1)};
}

bool isNearOne(double scale) {
    return std::abs(scale - 1) < 0.01;
}

}  // namespace

std::optional<Georeference> georeferenceOf(const Reading& in) {
    std::optional<Conversion> given = fromEntity(in.source.file);
    if (!given)
        given = fromPropertySets(in.source.file);
    if (!given)
        return std::nullopt;
    if (!(given->scale > 0))
        given->scale = 1;
    const double mapUnit =
        given->mapUnit ? sizeOf(given->mapUnit) : (isNearOne(given->scale) ? in.length : in.length / given->scale);
    // Exporters disagree on whether the scale converts the unit. No map enlarges a building by more than a little.
    double scale = given->factor * given->scale * mapUnit / in.length;
    if (!isNearOne(scale))
        scale = isNearOne(given->scale) ? given->scale : 1;

    const glm::dmat4 shifted = glm::translate(glm::dmat4(1), mapUnit * given->origin);
    const glm::dmat4 toMap =
        glm::scale(glm::rotate(shifted, std::atan2(given->xAxis.y, given->xAxis.x), kZ), glm::dvec3(scale)) *
        glm::inverse(frameOf(given->context[4], in));
    const glm::dvec3 position = turnUpright(UpAxis::Z) * glm::dvec3(toMap[3]);
    if (!(glm::length(position) < 1e9))
        throw cad::ShapeError("it lies on no map of the earth");
    return Georeference{{position, glm::degrees(std::atan2(toMap[0].y, toMap[0].x)), scale}, given->system};
}

}  // namespace hullwalk::ifc
