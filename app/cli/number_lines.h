#pragma once

#include <array>
#include <iostream>
#include <span>
#include <string>
#include <vector>
#include "core/base/math.h"

namespace hullwalk {

/// Reads lines of numbers separated by spaces, tabs or commas. Empty lines and `#` comments are skipped.
class NumberLines {
public:
    /// `columns` names the numbers that each line must hold, separated by spaces.
    NumberLines(std::istream& stream, std::string columns);

    /// False at the end. Throws Error, naming the line, if it is anything but the right count of finite numbers.
    [[nodiscard]] bool next();

    [[nodiscard]] std::span<const double> numbers() const { return numbers_; }

    /// For a line whose numbers are well formed but make no sense.
    [[noreturn]] void refuse(const std::string& cause) const;

private:
    [[nodiscard]] bool readLine();

    std::istream& stream_;
    std::string columns_;
    std::size_t width_;
    std::size_t lineNumber_ = 0;
    std::string line_;
    std::vector<double> numbers_;
};

/// One line of results on standard output, with `decimals` places at most and no trailing zeros.
void printNumbers(std::initializer_list<double> numbers, int decimals = 6);

/// A number as printNumbers writes it.
[[nodiscard]] std::string shortNumber(double number, int decimals = 6);

/// Rounded to six places, for JSON.
[[nodiscard]] inline double inMicrometres(double number) {
    return std::round(number * 1e6) / 1e6 + 0.0;
}

[[nodiscard]] inline std::array<double, 3> inMicrometres(glm::dvec3 point) {
    return {inMicrometres(point.x), inMicrometres(point.y), inMicrometres(point.z)};
}

}  // namespace hullwalk
