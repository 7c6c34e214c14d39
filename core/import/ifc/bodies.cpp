#include "core/import/ifc/bodies.h"

#include <fmt/core.h>

#include "core/base/text.h"
#include "core/import/ifc/classes.h"
#include "core/import/ifc/shapes/items.h"
#include "core/import/ifc/shapes/placements.h"

namespace hullwalk::ifc {
namespace {

/// How well a representation stands for its product's matter. Zero is not at all.
int rankOf(const Value& representation) {
    constexpr std::array<std::string_view, 12> kOthers{"axis",      "footprint", "box",          "annotation",
                                                       "clearance", "profile",   "reference",    "cog",
                                                       "lighting",  "plan",      "surveypoints", "boundary"};
    const std::string name = lowercase(representation[1].text());
    if (std::ranges::count(kOthers, name) > 0 || representation[2].text() == "BoundingBox")
        return 0;
    // A drawing's view of a door is also called its body.
    const Value context = representation[0];
    const std::string_view view = context.isEntity() ? context[8].word() : "";
    const bool drawn = view.ends_with("_VIEW") && view != "MODEL_VIEW";
    return (drawn ? 1 : 3) + (name == "body" ? 1 : 0);
}

/// Those of its best representations.
void findItems(const Value& product, BodySource& source) {
    int best = 1;
    for (const Value representation : product[6][2]) {
        const int rank = rankOf(representation);
        source.onlyABox |= representation[2].text() == "BoundingBox";
        if (rank > best)
            source.items.clear();
        if (rank >= best && representation[3].size() > 0) {
            best = rank;
            std::ranges::copy(representation[3].items(), std::back_inserter(source.items));
        }
    }
    source.onlyABox &= source.items.empty();
}

cad::Extent extentInWorld(const Solids& solids, const glm::dmat4& placement) {
    cad::Extent extent;
    for (const cad::Shell& shell : solids.shells)
        for (const cad::Point& point : shell.points)
            extent.grow(transformed(placement, point));
    return extent;
}

}  // namespace

std::tuple<std::vector<std::uint32_t>, cad::Colour, double> BodySource::key() const {
    std::vector<std::uint32_t> indices;
    indices.reserve(items.size());
    for (const Value& item : items)
        indices.push_back(item.isEntity() ? item.index() : kNone);
    return {std::move(indices), colour, chordError};
}

BodySource Bodies::sourceOf(const Value& product) const {
    BodySource source;
    findItems(product, source);
    if (source.items.empty())
        return source;
    Reading in{shapes_};
    source.placement = placementOf(product[5], in);
    source.colour = colourOf(product);
    source.openings = openingsOf(product);
    // Openings are cut in true sizes, which a mapping may change.
    for (std::uint32_t depth = 0;
         source.openings.empty() && source.items.size() == 1 && source.items[0].is("MAPPEDITEM"); ++depth) {
        if (depth >= shapes_.import.limits.nesting)
            throw TooDeep();
        const Value item = source.items[0];
        source.placement *= mappingOf(item, in);
        source.items = item[0][1][3].items();
        if (const cad::Colour own = shapes_.colours[item.index()]; own != 0)
            source.colour = own;
    }
    if (!(std::abs(glm::determinant(source.placement)) > 1e-27 && glm::length(source.placement[3]) < 1e12))
        throw cad::ShapeError("it has no size, or lies at no real distance");
    source.chordError = in.before(source.placement).chords.error;
    return source;
}

Solids Bodies::build(const BodySource& source) const {
    Solids solids = solidsOf(source.items, {shapes_, {source.chordError}});
    for (cad::Shell& shell : solids.shells)
        cad::paint(shell, source.colour);
    if (source.openings.empty() || solids.shells.empty())
        return solids;
    const cad::Extent host = extentInWorld(solids, source.placement).padded(0.01);
    const glm::dmat4 toHost = glm::inverse(source.placement);
    std::vector<cad::Tool> tools;
    for (const Value& entity : source.openings) {
        if (!entity.isEntity()) {
            solids.uncut = "an opening is not defined";
            continue;
        }
        const Opening& opening = openings_.get(entity.index(), [&] { return openingOf(entity, source.chordError); });
        if (const std::string& cause = opening.solids.unbuilt.empty() ? opening.solids.uncut : opening.solids.unbuilt;
            !cause.empty())
            solids.uncut = fmt::format("opening {:.64}: {}", entity[0].text(), cause);
        if (!opening.extent.overlaps(host))
            continue;
        for (const cad::Shell& shell : opening.solids.shells)
            cad::transform(tools.emplace_back(cad::Tool{shell, cad::Fit::Flush}).shell, toHost);
    }
    if (!tools.empty())
        subtract(solids, tools);
    return solids;
}

/// Its own, and those of each whole that it is a part of, but not one that it fills.
std::vector<Value> Bodies::openingsOf(const Value& product) const {
    std::vector<Value> openings;
    std::vector<std::uint32_t> passed;
    for (Value part = product; part && std::ranges::count(passed, part.index()) == 0;
         part = relations_.of(part).whole) {
        shapes_.import.checkNesting(count(passed));
        passed.push_back(part.index());
        const Links& links = relations_.of(part);
        if (links.filled)
            passed.push_back(links.filled.index());
        for (const Value& opening : links.openings)
            if (!opening.isEntity() || std::ranges::count(passed, opening.index()) == 0)
                openings.push_back(opening);
    }
    return openings;
}

cad::Colour Bodies::colourOf(const Value& product) const {
    try {
        for (const Value& material : materialsIn(relations_.materialOf(product)))
            if (const cad::Colour colour = shapes_.colours[material.index()]; colour != 0)
                return colour;
    } catch (const cad::ShapeError&) {
        return usualColourOf(product);  // Hierarchy warns of it
    }
    return usualColourOf(product);
}

Bodies::Opening Bodies::openingOf(const Value& opening, double chordError) const try {
    BodySource source;
    findItems(opening, source);
    if (source.onlyABox)
        throw cad::ShapeError("it has only a bounding box");
    const Reading in{shapes_, {chordError}};
    Opening built{solidsOf(source.items, in)};
    const glm::dmat4 placement = placementOf(opening[5], in);
    built.extent = extentInWorld(built.solids, placement);
    for (cad::Shell& shell : built.solids.shells)
        cad::transform(shell, placement);
    return built;
} catch (const cad::ShapeError& error) {
    return {{.unbuilt = error.what()}};
} catch (const TooDeep& error) {
    return {{.unbuilt = error.what()}};
}

}  // namespace hullwalk::ifc
