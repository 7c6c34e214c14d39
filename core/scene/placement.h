#pragma once

#include <string>

#include "core/base/math.h"

namespace hullwalk {

/// Scales a model and turns it about the world's up axis, both around the world's origin, and then moves it.
struct ModelPlacement {
    glm::dvec3 position{0};
    double degrees = 0;  // anticlockwise from above
    double scale = 1;

    bool operator==(const ModelPlacement&) const = default;

    [[nodiscard]] glm::dmat4 matrix() const;
    [[nodiscard]] ModelPlacement inverse() const;
};

/// The right one, and then the left.
[[nodiscard]] ModelPlacement operator*(const ModelPlacement& outer, const ModelPlacement& inner);

/// Where a model lies on a map, whose x is east and whose z is south.
struct Georeference {
    ModelPlacement toMap;
    std::string system;  // such as "EPSG:25832"; may be empty
};

}  // namespace hullwalk
