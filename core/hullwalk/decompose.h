// A public header of hullwalk::core. What is declared here keeps working in later releases.
//
// Both functions throw std::invalid_argument, which names the cause, for a bad index, position or setting.
#pragma once

#include <glm/mat3x3.hpp>

#include <cstddef>
#include <optional>
#include <stop_token>
#include <vector>

#include <hullwalk/mesh.h>

namespace hullwalk {

struct DecomposeSettings {
    std::size_t maxHulls = 16;       // from 1 to 1,024
    std::optional<float> gap;        // m; it stops once it is this near. By default 0.5 % of the mesh's length
    std::size_t maxVertices = 32;    // of each hull; from 8 to 256
    std::optional<float> thickness;  // m; the least that a hull is across. By default half the gap, or of its default
    std::stop_token stop;            // a request makes it throw std::runtime_error
};

/// Closed, and wound anticlockwise from outside.
struct ConvexHull {
    std::vector<glm::vec3> positions;
    std::vector<glm::uvec3> triangles;
    float gap = 0;  // m; the most that it stands off the mesh
};

/// Solid hulls that together enclose the mesh, with its closed and nearly closed parts filled. They overlap little,
/// unless the mesh's own parts do. The same input gives the same hulls.
[[nodiscard]] std::vector<ConvexHull> decompose(const TriangleMesh& mesh, const DecomposeSettings& settings = {});

struct MassData {
    double volume = 0;      // m³
    double mass = 0;        // kg
    glm::dvec3 centre{0};   // of mass
    glm::dmat3 inertia{0};  // kg m², around the centre
};

/// Of a solid of even density, in kg/m³. It is exact for one closed part, and right to about 0.2 % for several, which
/// may overlap or be cavities. Small holes are capped, and open sheets weigh nothing. Throws std::invalid_argument if
/// the mesh encloses nothing.
[[nodiscard]] MassData massDataOf(const TriangleMesh& mesh, double density);

}  // namespace hullwalk
