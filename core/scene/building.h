#pragma once

#include <string>
#include <vector>

#include "core/base/math.h"

// What a model says of itself beyond its triangles. Points are relative to the model's origin.
namespace hullwalk {

struct Property {
    std::string name;
    std::string value;  // with its unit
};

/// An IFC property set or set of quantities, or a glTF node's extras.
struct PropertySet {
    std::string name;
    bool ofType = false;  // it comes from the element's type
    std::vector<Property> properties;
};

struct BuildingStorey {
    std::uint32_t node = kNone;
    glm::dvec3 origin{0};  // its height is the storey's elevation
};

/// A room, which is not solid.
struct Space {
    std::uint32_t node = kNone;
    std::string longName;
    std::string storey;
    std::vector<std::vector<glm::dvec3>> outlines;  // on its floor, anticlockwise from above; holes run clockwise
    double height = 0;

    /// m², less its holes.
    [[nodiscard]] double area() const {
        glm::dvec3 twice(0);
        for (const std::vector<glm::dvec3>& outline : outlines)
            for (std::size_t corner = 2; corner < outline.size(); ++corner)
                twice += glm::cross(outline[corner - 1] - outline[0], outline[corner] - outline[0]);
        return glm::length(twice) / 2;
    }
};

}  // namespace hullwalk
