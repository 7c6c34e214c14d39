#pragma once

#include "core/import/cad/curve.h"

namespace hullwalk::cad {

/// A parametric surface over a rectangle of (u, v). Its normal is the cross product of the derivatives by u and by v.
struct Patch {
    std::function<Point(glm::dvec2)> exact;
    std::array<std::vector<double>, 2> lines;  // for u and for v: its ends, and where it may have a crease, rising

    [[nodiscard]] glm::dvec2 low() const { return {lines[0].front(), lines[1].front()}; }
    [[nodiscard]] glm::dvec2 high() const { return {lines[0].back(), lines[1].back()}; }
};

/// From one value to another, in equal steps.
[[nodiscard]] std::vector<double> evenLines(double from, double to, std::uint32_t steps);

/// A patch with what its shape says about it: where it closes on itself, and which parameters give a point.
class Chart {
public:
    explicit Chart(Patch patch);

    [[nodiscard]] const Patch& patch() const { return patch_; }

    /// Of u and v; zero where it does not close.
    [[nodiscard]] glm::dvec2 period() const { return period_; }

    /// Parameters beyond the patch wrap around where it closes, and are clamped elsewhere.
    [[nodiscard]] Point at(glm::dvec2 uv) const;

    /// Unit.
    [[nodiscard]] Point normalAt(glm::dvec2 uv) const;

    /// Those of the nearest point, by the Gauss-Newton method. A guess saves the search for a start.
    [[nodiscard]] glm::dvec2 parametersOf(Point point, const glm::dvec2* guess = nullptr) const;

    /// Whether every u gives the same point at this v, as at a sphere's pole.
    [[nodiscard]] bool isPole(double v) const;

    /// The lines of a grid over these parameters whose cells are flat within the chord error. Throws ShapeError if it
    /// would have millions of cells.
    [[nodiscard]] std::array<std::vector<double>, 2> gridOver(glm::dvec2 low, glm::dvec2 high,
                                                              const Chords& chords) const;

private:
    [[nodiscard]] glm::dmat2x3 derivativesAt(glm::dvec2 uv) const;
    [[nodiscard]] glm::dvec2 descend(Point point, glm::dvec2 uv) const;

    /// Whether the cell must be halved in u, and whether in v.
    [[nodiscard]] glm::bvec2 isTooCoarse(glm::dvec2 low, glm::dvec2 high, const Chords& chords) const;

    Patch patch_;
    glm::dvec2 period_{0};
    std::vector<std::pair<glm::dvec2, Point>> seeds_;
};

}  // namespace hullwalk::cad
