#pragma once

#include "core/import/cad/shell.h"

namespace hullwalk::cad {

/// One direction of a NURBS curve or surface.
class SplineBasis {
public:
    static constexpr std::size_t kHighestDegree = 25;

    /// Each knot is repeated as often as it counts. Throws ShapeError if they do not fit the degree and the points.
    SplineBasis(std::size_t degree, std::vector<double> knots, std::size_t controlPoints);

    /// The distinct knots within its range, with both ends.
    [[nodiscard]] std::vector<double> breaks() const;

    /// By de Boor's algorithm. `control` gives a point by its index, times its weight, and then the weight.
    template <class Control>
    [[nodiscard]] glm::dvec4 at(double parameter, const Control& control) const {
        const std::size_t first = spanAt(parameter) - degree_;
        std::array<glm::dvec4, kHighestDegree + 1> blend;
        for (std::size_t index = 0; index <= degree_; ++index)
            blend[index] = control(first + index);
        for (std::size_t level = 1; level <= degree_; ++level) {
            for (std::size_t index = degree_; index >= level; --index) {
                const double from = knots_[first + index];
                const double to = knots_[first + index + degree_ + 1 - level];
                blend[index] = glm::mix(blend[index - 1], blend[index], (parameter - from) / (to - from));
            }
        }
        return blend[degree_];
    }

private:
    /// The index of the knot that begins the span, which has some length.
    [[nodiscard]] std::size_t spanAt(double parameter) const;

    std::size_t degree_;
    std::vector<double> knots_;
};

[[nodiscard]] inline Point unweighted(glm::dvec4 point) {
    return Point(point) / point.w;
}

}  // namespace hullwalk::cad
