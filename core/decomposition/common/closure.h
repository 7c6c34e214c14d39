#pragma once

#include "core/geometry/plane.h"
#include "core/volumes/common/welded_mesh.h"

namespace hullwalk {

/// The edges around some holes, as their triangles run.
using Rim = std::vector<std::array<glm::vec3, 2>>;

/// How well some triangles enclose a volume.
struct Closure {
    bool closed = true;  // each edge has an even number of triangles
    bool wound = true;   // and no more of them one way than the other, but for an odd one
    double volume = 0;
    double area = 0;
    Rim rim;
};

[[nodiscard]] Closure closureOf(const WeldedMesh& mesh, std::span<const std::uint32_t> part);

/// Where one loop of a rim lies, with room for the inside to bulge out of it.
struct RimLoop {
    Box box;
    Plane plane;
    float depth;  // m to each side of the plane
};

[[nodiscard]] std::vector<RimLoop> loopsOf(const Rim& rim);

/// A fan over each loop, which closes the mesh. Where a loop is not convex, some of its triangles cancel.
[[nodiscard]] std::vector<Triangle> capsOf(const Rim& rim);

/// The generalised winding number of a mesh with this rim, from the sum of the signs of its crossings above the point.
[[nodiscard]] double windingNumber(glm::dvec3 point, int crossingsAbove, const Rim& rim);

}  // namespace hullwalk
