#pragma once

#include <unordered_map>

#include "core/decomposition/common/mesh_distance.h"
#include "core/decomposition/cutting/rough_hull.h"

namespace hullwalk {

struct GaugedHull {
    std::vector<glm::vec3> vertices;
    std::vector<Triangle> faces;
    std::vector<Plane> planes;
    Box bounds;
    float volume = 0;
    Gap gap;
    Triangle widestFace{};
    float looseness = 0;  // m; about the gap that it will have once its vertices are within the budget

    /// How far the farthest point is outside it, or any figure over `enough` if it is that far.
    [[nodiscard]] float excessOf(std::span<const glm::vec3> points, float enough) const;
};

/// Measures hulls against the real triangles, and remembers each face's gap, since a search changes few faces at a
/// time. For one thread.
class HullGauge {
public:
    HullGauge(const MeshDistance& mesh, std::size_t mostVertices) : mesh_(mesh), mostVertices_(mostVertices) {}

    /// m; the widest gap among the hulls. It sets the precision, and much narrower gaps are not told apart.
    [[nodiscard]] float scale() const { return scale_; }
    void setScale(float scale);

    /// Nothing if the hull is looser than `most`, or the points lie on a line.
    [[nodiscard]] std::optional<GaugedHull> measure(std::span<const glm::vec3> points, float most = kInfinity);

private:
    struct KnownGap {
        Gap gap;
        bool isWidest = false;  // on its face; otherwise the search was broken off there
    };

    /// Returns false, and gives up, if it is over `most`.
    [[nodiscard]] bool findWidestGap(GaugedHull& hull, float most);

    const MeshDistance& mesh_;
    std::size_t mostVertices_;
    float scale_ = 0;
    RoughHull hull_;
    std::unordered_map<std::uint64_t, KnownGap> known_;  // by a digest of the face
};

}  // namespace hullwalk
