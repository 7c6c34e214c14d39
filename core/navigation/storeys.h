#pragma once

#include <string>

#include "core/navigation/nav_mesh.h"

namespace hullwalk {

struct Storey {
    float level;       // m; the height of most of its floor
    std::string name;  // from an IFC file; else empty
    std::vector<FloorTriangle> floor;
    double area = 0;  // m² that can be reached
    double unreachedArea = 0;
};

/// Shares the floor out among the heights at which most of it lies, from the lowest up. Stairs go with the storey below
/// their middle. Sloping roofs that cannot be reached are left out.
[[nodiscard]] std::vector<Storey> storeysOf(const Reach& reach, const Scene& scene, const Sweeper& sweeper);

}  // namespace hullwalk
