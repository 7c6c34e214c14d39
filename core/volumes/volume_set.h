#pragma once

#include <vector>

#include "core/geometry/convex_view.h"

namespace hullwalk {

/// Where one polytope's data lies in a VolumeStore.
struct StoredVolume {
    glm::vec3 centroid;
    float resolution;
    float rounding;
    std::uint32_t firstBlock;
    std::uint32_t firstEdge;
    std::uint32_t firstVertex;
    std::uint32_t planeCount;
    std::uint32_t faceCount;
    std::uint32_t edgeCount;
    std::uint32_t vertexCount;
};

/// Many polytopes in four flat arrays, laid out for the vector tests.
class VolumeStore {
public:
    void add(const Polytope& body);

    /// All the stores' polytopes, in order. It empties each store as it goes, to bound the peak of memory.
    [[nodiscard]] static VolumeStore joined(std::span<VolumeStore> stores);

    [[nodiscard]] std::uint32_t size() const { return count(volumes_); }
    [[nodiscard]] const StoredVolume& operator[](std::uint32_t index) const { return volumes_[index]; }

    [[nodiscard]] ConvexView view(const StoredVolume& volume) const {
        return {{blocks_.data() + volume.firstBlock, blocksFor(volume.planeCount)},
                {edges_.data() + volume.firstEdge, std::size_t{blocksFor(volume.edgeCount)} * kBlockWidth},
                {vertices_.data() + volume.firstVertex, volume.vertexCount}};
    }

    [[nodiscard]] std::size_t bytes() const;

private:
    std::vector<StoredVolume> volumes_;
    std::vector<PlaneBlock> blocks_;
    std::vector<Edge> edges_;
    std::vector<glm::vec3> vertices_;
};

/// A rigid motion, perhaps with a mirroring, from stored volumes to the scene.
struct Placement {
    glm::mat3 rotation{1};
    glm::vec3 translation{0};
    bool identity = true;  // the stored volumes are in scene coordinates already

    [[nodiscard]] glm::vec3 toScene(glm::vec3 point) const { return rotation * point + translation; }
};

/// One object's use of a stored volume.
struct PlacedVolume {
    std::uint32_t stored;
    std::uint32_t object;
};

/// An index into VolumeSet::placed.
using VolumeId = std::uint32_t;

/// A scene's volumes. Instances of a mesh at one scale share their stored volumes.
struct VolumeSet {
    VolumeStore store;
    std::vector<Placement> placements;  // one for each object
    std::vector<PlacedVolume> placed;   // in the order of their objects

    /// Turned into the scene's axes, with its centroid in scene coordinates. A sphere comes as a faceted one.
    [[nodiscard]] Polytope polytope(VolumeId id) const;

    [[nodiscard]] Box bounds(VolumeId id) const;
};

}  // namespace hullwalk
