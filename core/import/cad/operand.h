#pragma once

#include <optional>

#include "core/import/cad/extent_index.h"

namespace hullwalk::cad {

/// A shell made ready for a Boolean operation. It need not be closed, nor wound consistently.
class Operand {
public:
    explicit Operand(Shell shell);

    [[nodiscard]] const Shell& shell() const { return shell_; }

    /// Of its facets.
    [[nodiscard]] const ExtentIndex& index() const { return index_; }

    /// Unit, or zero for a facet without area.
    [[nodiscard]] Point normalOf(std::uint32_t facet) const { return normals_[facet]; }

    /// Whether each edge has a partner that runs the other way. Then the facets face outwards.
    [[nodiscard]] bool isWatertight() const { return watertight_; }

    /// A shell with gaps holds the points that it surrounds on nearly all sides.
    [[nodiscard]] bool contains(Point point) const;

    /// How far along the unit `way` the line meets the facet; negative if that is behind `from`.
    [[nodiscard]] std::optional<double> crossing(std::uint32_t facet, Point from, Point way) const;

private:
    /// The facets that the ray leaves by, less those that it enters by.
    [[nodiscard]] int windingAlong(Point from, Point way) const;

    Shell shell_;
    std::vector<Point> normals_;
    ExtentIndex index_;
    bool watertight_;
};

}  // namespace hullwalk::cad
