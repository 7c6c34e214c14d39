#include "core/volumes/volume_set.h"

#include "core/geometry/bounding.h"

namespace hullwalk {

void VolumeStore::add(const Polytope& body) {
    volumes_.push_back({body.centroid, body.resolution, body.rounding, count(blocks_), count(edges_), count(vertices_),
                        count(body.planes), body.faceCount, count(body.edges), count(body.vertices)});
    for (std::size_t first = 0; first < body.planes.size(); first += kBlockWidth) {
        PlaneBlock& block = blocks_.emplace_back();
        for (std::size_t lane = 0; lane < kBlockWidth; ++lane) {
            const Plane& plane = body.planes[std::min(first + lane, body.planes.size() - 1)];
            block.x[lane] = plane.normal.x;
            block.y[lane] = plane.normal.y;
            block.z[lane] = plane.normal.z;
            block.d[lane] = plane.d;
        }
    }
    edges_.insert(edges_.end(), body.edges.begin(), body.edges.end());
    edges_.resize(std::size_t{blocksFor(count(edges_))} * kBlockWidth, body.edges.back());
    vertices_.insert(vertices_.end(), body.vertices.begin(), body.vertices.end());
}

VolumeStore VolumeStore::joined(std::span<VolumeStore> stores) {
    VolumeStore all;
    const auto reserve = [&](auto list) {
        std::size_t total = 0;
        for (const VolumeStore& store : stores)
            total += (store.*list).size();
        (all.*list).reserve(total);
    };
    reserve(&VolumeStore::volumes_);
    reserve(&VolumeStore::blocks_);
    reserve(&VolumeStore::edges_);
    reserve(&VolumeStore::vertices_);

    for (VolumeStore& store : stores) {
        for (StoredVolume volume : store.volumes_) {
            volume.firstBlock += count(all.blocks_);
            volume.firstEdge += count(all.edges_);
            volume.firstVertex += count(all.vertices_);
            all.volumes_.push_back(volume);
        }
        all.blocks_.insert(all.blocks_.end(), store.blocks_.begin(), store.blocks_.end());
        all.edges_.insert(all.edges_.end(), store.edges_.begin(), store.edges_.end());
        all.vertices_.insert(all.vertices_.end(), store.vertices_.begin(), store.vertices_.end());
        store = VolumeStore();
    }
    return all;
}

std::size_t VolumeStore::bytes() const {
    return std::span(volumes_).size_bytes() + std::span(blocks_).size_bytes() + std::span(edges_).size_bytes() +
           std::span(vertices_).size_bytes();
}

Polytope VolumeSet::polytope(VolumeId id) const {
    const StoredVolume& volume = store[placed[id].stored];
    const Placement& placement = placements[placed[id].object];
    if (volume.rounding > 0) {
        Polytope sphere = facetedSphere(volume.rounding);
        sphere.centroid += placement.toScene(volume.centroid);
        return sphere;
    }

    const ConvexView view = store.view(volume);
    Polytope body;
    body.centroid = placement.toScene(volume.centroid);
    body.resolution = volume.resolution;
    body.faceCount = volume.faceCount;
    body.edges.assign(view.edges.begin(), view.edges.begin() + volume.edgeCount);
    for (const glm::vec3& vertex : view.vertices)
        body.vertices.push_back(placement.rotation * vertex);
    for (std::uint32_t plane = 0; plane < volume.planeCount; ++plane)
        body.planes.push_back({placement.rotation * view.plane(plane).normal, view.plane(plane).d});
    return body;
}

Box VolumeSet::bounds(VolumeId id) const {
    const StoredVolume& volume = store[placed[id].stored];
    const Placement& placement = placements[placed[id].object];
    Box box;
    for (const glm::vec3& vertex : store.view(volume).vertices)
        box.grow(placement.toScene(volume.centroid + vertex));
    return box.padded(volume.rounding);
}

}  // namespace hullwalk
