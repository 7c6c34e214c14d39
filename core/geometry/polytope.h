#pragma once

#include <span>
#include <vector>

#include "core/geometry/farthest_first.h"
#include "core/geometry/plane.h"

namespace hullwalk {

/// Two vertices of a polytope.
struct Edge {
    std::uint16_t from;
    std::uint16_t to;
};

inline constexpr std::size_t kMaxPolytopeVertices = 65533;  // so that its rims too can be counted in 16 bits

/// A convex polytope, which may be flat, a segment or a point. Vertices and planes are relative to the centroid.
struct Polytope {
    glm::vec3 centroid{0};
    float resolution = 0;             // m; vertices, planes and edges agree to this
    float rounding = 0;               // m; the polytope is all within this of the vertices' hull. Only a sphere has any
    std::vector<glm::vec3> vertices;  // in the order in which they were added
    std::vector<Edge> edges;

    /// The faces come first. Rim planes follow: they touch sharp edges and tips, where faces alone are nearly
    /// parallel and rounding would move their meeting by centimetres.
    std::vector<Plane> planes;
    std::uint32_t faceCount = 0;
};

/// Merges the grown hull's coplanar faces and adds the rim planes. It must have at most kMaxPolytopeVertices points.
[[nodiscard]] Polytope makePolytope(const FarthestFirst& grown);

/// The hull's faces as triangles, anticlockwise from outside. A flat hull has both its sides, and a segment nothing.
[[nodiscard]] std::vector<Triangle> hullTriangles(const FarthestFirst& grown);

/// The same for a polytope, relative to its centroid.
[[nodiscard]] std::vector<Triangle> facesOf(const Polytope& polytope);

/// The same, with its centroid added.
[[nodiscard]] std::vector<Triangle> placedFaces(const Polytope& polytope);

}  // namespace hullwalk
