#pragma once

#include <span>

#include "core/base/math.h"

namespace hullwalk {

/// The points T with N·T >= level.
struct HalfSpace {
    glm::dvec3 normal;
    double level;

    [[nodiscard]] double shortfall(glm::dvec3 point) const { return level - glm::dot(normal, point); }
};

/// Of the points that lie in all the half-spaces, the nearest to the target, by Seidel's incremental method. Where
/// there is none, the point that it returns lies outside one of them.
[[nodiscard]] inline glm::dvec3 nearestInAll(std::span<const HalfSpace> spaces, glm::dvec3 target, double slack) {
    glm::dvec3 point = target;
    // It moves along `way` until it meets the half-space.
    const auto moved = [](glm::dvec3 from, glm::dvec3 way, const HalfSpace& space) {
        return from + space.shortfall(from) / glm::dot(space.normal, way) * way;
    };
    for (std::size_t i = 0; i < spaces.size(); ++i) {
        if (spaces[i].shortfall(point) <= slack)
            continue;
        const glm::dvec3 onPlane = point = moved(target, spaces[i].normal, spaces[i]);
        for (std::size_t j = 0; j < i; ++j) {
            if (spaces[j].shortfall(point) <= slack)
                continue;
            const glm::dvec3 line = glm::cross(spaces[i].normal, spaces[j].normal);
            point = moved(onPlane, glm::cross(line, spaces[i].normal), spaces[j]);
            for (std::size_t k = 0; k < j; ++k)
                if (spaces[k].shortfall(point) > slack)
                    point = moved(point, line, spaces[k]);
        }
    }
    return point;
}

}  // namespace hullwalk
