#include "core/import/cad/spline.h"

namespace hullwalk::cad {

SplineBasis::SplineBasis(std::size_t degree, std::vector<double> knots, std::size_t controlPoints)
    : degree_(degree), knots_(std::move(knots)) {
    if (degree < 1 || degree > kHighestDegree || controlPoints <= degree ||
        knots_.size() != controlPoints + degree + 1 || !std::ranges::is_sorted(knots_) ||
        !(knots_[degree] < knots_[controlPoints]))
        throw ShapeError("a spline's knots do not fit its degree and its points");
}

std::vector<double> SplineBasis::breaks() const {
    const std::span<const double> range = std::span(knots_).subspan(degree_, knots_.size() - 2 * degree_);
    std::vector<double> distinct;
    std::ranges::unique_copy(range, std::back_inserter(distinct));
    return distinct;
}

std::size_t SplineBasis::spanAt(double parameter) const {
    const double low = knots_[degree_];
    const double high = knots_[knots_.size() - 1 - degree_];
    const auto end = parameter < high ? std::ranges::upper_bound(knots_, std::max(parameter, low))
                                      : std::ranges::lower_bound(knots_, high);
    return static_cast<std::size_t>(end - knots_.begin()) - 1;
}

}  // namespace hullwalk::cad
