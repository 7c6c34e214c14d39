#pragma once

#include "core/import/ifc/relations.h"
#include "core/import/ifc/shapes/reading.h"

namespace hullwalk::ifc {

/// What a product's body is made from. Products with equal sources and no openings are instances of one mesh.
struct BodySource {
    std::vector<Value> items;
    cad::Colour colour = 0;   // of what has none of its own
    double chordError = 0;    // m, in the items' coordinates
    glm::dmat4 placement{1};  // from those to the world
    std::vector<Value> openings;
    bool onlyABox = false;  // the product has a bounding box, and no body

    [[nodiscard]] std::tuple<std::vector<std::uint32_t>, cad::Colour, double> key() const;
};

/// Builds products' bodies and cuts their openings, on any number of threads. Throws cad::ShapeError or TooDeep.
class Bodies {
public:
    Bodies(const ShapeSource& shapes, const Relations& relations) : shapes_(shapes), relations_(relations) {}

    [[nodiscard]] BodySource sourceOf(const Value& product) const;
    [[nodiscard]] Solids build(const BodySource& source) const;

private:
    /// In the world, so that all the parts of an aggregate can share it.
    struct Opening {
        Solids solids;
        cad::Extent extent;
    };

    [[nodiscard]] std::vector<Value> openingsOf(const Value& product) const;
    [[nodiscard]] cad::Colour colourOf(const Value& product) const;
    [[nodiscard]] Opening openingOf(const Value& opening, double chordError) const;

    const ShapeSource& shapes_;
    const Relations& relations_;
    Memo<std::uint32_t, Opening> openings_;
};

}  // namespace hullwalk::ifc
