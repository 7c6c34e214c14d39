#pragma once

#include <vector>

#include "core/geometry/convex_view.h"
#include "core/geometry/pose.h"

namespace hullwalk {

/// All but a hull have closed-form contacts with each other.
enum class ShapeKind : std::uint8_t { Sphere, Capsule, Box, Hull };

struct alignas(32) VertexBlock {
    FloatBlock x;
    FloatBlock y;
    FloatBlock z;
};

struct OrientedBox {
    Pose pose;
    glm::vec3 half{0};
};

/// A face with more corners keeps this many of them, which only makes its contact patches a little smaller.
inline constexpr std::size_t kMostFaceCorners = 24;

struct ShapeFace {
    glm::vec3 normal;
    std::uint32_t firstCorner;
    std::uint32_t cornerCount;
};

/// The edge is extreme in a direction at a right angle to it if neither wing points that way.
struct WingedEdge {
    glm::vec3 from;
    glm::vec3 along;
    std::array<glm::vec3, 2> wings;  // unit, from the edge into each of its faces; zero on a lone segment
};

/// A convex polytope in its own frame, laid out for contacts with other polytopes: all that lies within `rounding` of
/// the hull of its vertices. It may be flat.
struct ConvexShape {
    ShapeKind kind = ShapeKind::Hull;
    float rounding = 0;
    std::vector<VertexBlock> blocks;  // the vertices, with the last repeated up to a whole block
    OrientedBox box;                  // around it, with the rounding

    glm::vec3 centre{0};    // well inside
    float innerRadius = 0;  // m; of a ball around the centre that it holds
    float outerRadius = 0;  // m; of a ball around the frame's origin that holds it

    std::vector<glm::vec3> vertices;
    std::vector<glm::vec3> axes;  // the normals of its faces and rims
    std::vector<ShapeFace> faces;
    std::vector<glm::vec3> corners;  // of the faces, each anticlockwise from outside
    std::vector<WingedEdge> edges;

    [[nodiscard]] std::span<const glm::vec3> cornersOf(const ShapeFace& face) const {
        return std::span(corners).subspan(face.firstCorner, face.cornerCount);
    }

    [[nodiscard]] glm::vec3 vertex(std::uint32_t index) const {
        const VertexBlock& block = blocks[index / kBlockWidth];
        return {block.x[index % kBlockWidth], block.y[index % kBlockWidth], block.z[index % kBlockWidth]};
    }
};

[[nodiscard]] ConvexShape sphereShape(float radius);

/// Around the segment from -halfLength to halfLength on the y axis.
[[nodiscard]] ConvexShape capsuleShape(float radius, float halfLength);

[[nodiscard]] ConvexShape boxShape(glm::vec3 half);

/// With the polytope's centroid at `centroid` in the shape's frame.
[[nodiscard]] ConvexShape hullShape(const Polytope& polytope, glm::vec3 centroid);

/// The points keep their coordinates. There must be at least one, and all must be finite.
[[nodiscard]] ConvexShape hullShape(std::span<const glm::vec3> points);

/// The hull of these vertices, without its faces and edges. That is enough for `distanceBetween`, but for no overlap.
[[nodiscard]] ConvexShape vertexShape(std::vector<glm::vec3> vertices);

/// Moves the shapes' vertex blocks next to each other in memory. Detection reads little else, and among tens of
/// thousands of shapes it would otherwise wait for a new page for each.
void packVertices(std::span<ConvexShape> shapes);

/// A shape and its place. Both must outlive this.
struct PlacedShape {
    const ConvexShape& shape;
    const Pose& pose;

    [[nodiscard]] OrientedBox box() const {
        return {{pose.outward(shape.box.pose.position), pose.rotation * shape.box.pose.rotation}, shape.box.half};
    }
};

/// How two shapes stand to each other.
struct Proximity {
    float gap = kInfinity;  // m; negative where they overlap, and then moving the second by -gap parts them
    glm::vec3 normal{kUp};  // unit, from the first towards the second
    glm::vec3 point{0};     // on the first; the second's is `gap` along the normal from it
};

}  // namespace hullwalk
