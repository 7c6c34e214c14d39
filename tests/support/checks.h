#pragma once

#if __has_include(<catch2/catch_all.hpp>)
#include <catch2/catch_all.hpp>
#define HULLWALK_CATCH_3
#else
#include <catch2/catch.hpp>
#endif

#include <sstream>

#include "core/base/math.h"

// The one place that knows Catch2's version. Every test file includes it.

template <class T>
struct Catch::StringMaker<glm::vec<3, T>> {
    static std::string convert(const glm::vec<3, T>& v) {
        return std::to_string(v.x) + "," + std::to_string(v.y) + "," + std::to_string(v.z);
    }
};

namespace hullwalk::test {

#ifdef HULLWALK_CATCH_3
using Catch::Approx;

[[nodiscard]] inline auto says(const std::string& words) {
    return Catch::Matchers::ContainsSubstring(words);
}
#else
[[nodiscard]] inline auto says(const std::string& words) {
    return Catch::Matchers::Contains(words);
}
#endif

[[nodiscard]] inline auto near(double value, double margin) {
    return Approx(value).margin(margin).epsilon(0);
}

/// Compares equal to the points within `margin` of its own.
struct NearPoint {
    glm::dvec3 point;
    double margin;

    friend bool operator==(glm::dvec3 other, const NearPoint& wanted) {
        return glm::distance(other, wanted.point) <= wanted.margin;
    }

    friend std::ostream& operator<<(std::ostream& out, const NearPoint& wanted) {
        return out << Catch::StringMaker<glm::dvec3>::convert(wanted.point) << " within " << wanted.margin;
    }
};

[[nodiscard]] inline NearPoint near(glm::dvec3 point, double margin) {
    return {point, margin};
}

}  // namespace hullwalk::test
