#include "core/import/ifc/spaces.h"

#include <fmt/core.h>

#include "core/import/cad/fill.h"
#include "core/import/ifc/shapes/curves.h"
#include "core/import/ifc/shapes/placements.h"
#include "core/import/process/workers.h"

namespace hullwalk::ifc {
namespace {

/// The faces that the curves of its FootPrint representation enclose, in its own coordinates.
cad::Shell floorOf(const Value& space, const Reading& in) {
    cad::Shell floor;
    std::vector<cad::Loop> loops;
    for (const Value representation : space[6][2])
        for (const Value item : representation[1].text() == "FootPrint" ? representation[3] : Value())
            for (const Value& curve : item.type().starts_with("GEOMETRIC") ? item[0].items() : std::vector{item})
                if (const cad::Polyline ring = cad::withoutRepeats(curveOf(curve, in).points, true); ring.size() > 2)
                    loops.push_back(floor.addPoints(ring));
    if (!loops.empty())
        cad::fillFace(floor, loops);
    return floor;
}

/// Returns why its outline may be wrong.
std::string measure(const Value& entity, const ShapeSource& shapes, const Bodies& bodies, Space& space) try {
    const BodySource source = bodies.sourceOf(entity);
    const Solids solids = bodies.build(source);
    cad::Shell whole;
    for (const cad::Shell& shell : solids.shells)
        cad::append(whole, shell);
    const bool hasBody = !whole.facets.empty();
    if (!hasBody)
        whole = floorOf(entity, {shapes});
    if (whole.facets.empty())
        return solids.unbuilt;
    cad::transform(whole, hasBody ? source.placement : placementOf(entity[5], {shapes}));
    const cad::Extent extent = cad::extentOf(whole.points);
    space.height = (extent.high.z - extent.low.z) / shapes.length;
    space.outlines = cad::footprintOf(std::move(whole));
    for (cad::Polyline& outline : space.outlines)
        cad::transform(outline, glm::dmat4(glm::dmat3(1 / shapes.length)));
    return solids.unbuilt;
} catch (const LoadError&) {
    throw;
} catch (const Error& error) {
    return error.what();
}

}  // namespace

void addStoreys(const ShapeSource& shapes, Hierarchy& hierarchy, Import& import) {
    for (const Value& storey : shapes.file.all("BUILDINGSTOREY")) {
        try {
            // Its Elevation counts from the building's zero. Some exporters leave every storey's placement there.
            const glm::dvec3 placed = placementOf(storey[5], {shapes})[3] / shapes.length;
            const double base =
                storey[5].is("LOCALPLACEMENT") ? placementOf(storey[5][0], {shapes})[3].z / shapes.length : 0;
            const bool atZero = std::abs(placed.z - base) * shapes.length < cad::kCoincident;
            import.storeys.push_back({hierarchy.nodeOf(storey),
                                      { placed.x,
                                        placed.y,
                                        placed.z + (atZero ? storey[9].numberOr(0) : 0) }});
        } catch (const LoadError&) {
            throw;
        } catch (const Error& error) {
            import.warnings.addUnabridged(WarningKind::Damaged, "storeys whose elevation could not be read",
                                          fmt::format("{} ({})", labelOf(storey), error.what()));
        }
    }
    std::ranges::stable_sort(import.storeys, {}, [](const BuildingStorey& storey) { return storey.origin.z; });
}

void addSpaces(const ShapeSource& shapes, const Bodies& bodies, Hierarchy& hierarchy, Import& import) {
    const std::vector<Value> entities = shapes.file.all("SPACE");
    for (const Value& entity : entities) {
        const std::uint32_t node = hierarchy.nodeOf(entity);
        import.spaces.push_back({node, entity[7].text(), hierarchy.storeyOf(node)});
    }
    std::vector<std::string> problems(entities.size());
    runJobs(entities.size(), import.limits, [&](std::size_t index) {
        problems[index] = measure(entities[index], shapes, bodies, import.spaces[index]);
    });
    for (std::size_t index = 0; index < entities.size(); ++index)
        if (!problems[index].empty())
            import.warnings.addUnabridged(WarningKind::LeftOut, "spaces whose outline could not be built",
                                          fmt::format("{} ({})", labelOf(entities[index]), problems[index]));
}

}  // namespace hullwalk::ifc
