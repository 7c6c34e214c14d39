#pragma once

#include <memory>

#include "core/decomposition/common/mesh_distance.h"

namespace hullwalk {

/// What of a mesh lies behind some planes.
struct Chunk {
    std::vector<Triangle> triangles;
    std::vector<Plane> cell;
    std::shared_ptr<const MeshInterior> shell;  // if it is of only one, since other solids may reach into its cell
    bool isFilled = true;                       // or else only its triangles count
};

/// Cuts the chunks of one mesh, and knows on which side of a triangle its material is. Any thread may use it.
class ChunkCutter {
public:
    /// What lies within `harmless` of a plane may be taken to lie on it.
    explicit ChunkCutter(const MeshDistance& mesh, float harmless = 0);

    [[nodiscard]] const MeshDistance& mesh() const { return mesh_; }

    /// m; what is nearer to a plane lies on it.
    [[nodiscard]] float onPlane() const { return onPlane_; }

    /// What is behind the plane, and what is before it. A face in the plane goes with the solid that it bounds.
    [[nodiscard]] std::array<Chunk, 2> split(const Chunk& chunk, const Plane& plane) const;

    /// The same, into chunks that keep their memory.
    void split(const Chunk& chunk, const Plane& plane, std::array<Chunk, 2>& sides) const;

    /// The corners of its triangles, and those corners of its cell that are inside its solid, if it is filled.
    [[nodiscard]] std::vector<glm::vec3> pointsOf(const Chunk& chunk) const;

private:
    [[nodiscard]] bool isInSolidOf(const Chunk& chunk, glm::vec3 point) const {
        return chunk.shell ? chunk.shell->contains(point) : mesh_.isInside(point);
    }

    const MeshDistance& mesh_;
    float onPlane_;
};

}  // namespace hullwalk
