#pragma once

#include "core/decomposition/common/mesh_distance.h"

namespace hullwalk {

/// What of a mesh lies behind some planes.
struct Chunk {
    std::vector<Triangle> triangles;
    std::vector<Plane> cell;
    bool isOfOneShell = false;  // so that other solids may reach into its cell
};

/// The triangles that hang together by edges of exactly two. Boxes that touch along an edge stay apart.
[[nodiscard]] std::vector<Chunk> shellsOf(const WeldedMesh& mesh);

/// Cuts the chunks of one mesh, and knows on which side of a triangle its material is. Any thread may use it.
class ChunkCutter {
public:
    explicit ChunkCutter(const MeshDistance& mesh)
        : mesh_(mesh), onPlane_(2e-6f * largest(glm::max(-mesh.tree().bounds().low, mesh.tree().bounds().high))) {}

    [[nodiscard]] const MeshDistance& mesh() const { return mesh_; }

    /// m; what is nearer to a plane lies on it.
    [[nodiscard]] float onPlane() const { return onPlane_; }

    /// What is behind the plane, and what is before it. A face in the plane goes with the solid that it bounds.
    [[nodiscard]] std::array<Chunk, 2> split(const Chunk& chunk, const Plane& plane) const;

    /// The same, into chunks that keep their memory.
    void split(const Chunk& chunk, const Plane& plane, std::array<Chunk, 2>& sides) const;

    /// The corners of its triangles, and those corners of its cell that are inside its solid.
    [[nodiscard]] std::vector<glm::vec3> pointsOf(const Chunk& chunk) const;

private:
    const MeshDistance& mesh_;
    float onPlane_;
};

}  // namespace hullwalk
