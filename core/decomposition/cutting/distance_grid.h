#pragma once

#include "core/decomposition/common/mesh_distance.h"

namespace hullwalk {

/// A mesh's signed distance around some points, roughly but in a few nanoseconds. It is negative inside a solid.
class DistanceGrid {
public:
    /// It covers the points' hull with about so many nodes.
    DistanceGrid(const MeshDistance& mesh, std::span<const glm::vec3> points, std::size_t nodes);

    /// m from node to node. Where the surface is sharp or thin, a distance may be wrong by half of that.
    [[nodiscard]] float spacing() const { return spacing_; }

    /// An affine map to the coordinates that `at` takes.
    [[nodiscard]] glm::vec3 toGrid(glm::vec3 point) const { return (point - origin_) * axes_ / spacing_; }
    [[nodiscard]] Triangle toGrid(const Triangle& face) const {
        return {toGrid(face[0]), toGrid(face[1]), toGrid(face[2])};
    }
    [[nodiscard]] glm::vec3 fromGrid(glm::vec3 place) const { return origin_ + axes_ * (spacing_ * place); }

    [[nodiscard]] const MeshDistance& mesh() const { return mesh_; }

    [[nodiscard]] float at(glm::vec3 place) const {
        const auto within = [&](int axis) { return std::clamp(place[axis], 0.0f, last_[axis]); };
        place = {within(0), within(1), within(2)};
        const glm::ivec3 node(place);
        const glm::vec3 share = place - glm::vec3(node);
        const float* first = &distances_[indexOf(node)];
        const auto blend = [](float from, float to, float part) { return from + part * (to - from); };
        const auto inSlice = [&](const float* row) {
            return blend(blend(row[0], row[1], share.x), blend(row[size_.x], row[size_.x + 1], share.x), share.y);
        };
        return blend(inSlice(first), inSlice(first + indexOf({0, 0, 1})), share.z);
    }

    /// The nearest of the triangles that are nearest to the nodes around; none, at a distance of 0, inside a solid. It
    /// is slower than `at`, but keeps the ridges that `at` rounds off.
    [[nodiscard]] MeshDistance::Nearest nearestAt(glm::vec3 place) const;

private:
    /// A node's nearest point of the surface that is known so far, in the grid's coordinates.
    struct Foot {
        glm::vec3 place{1e9f};
        std::uint32_t triangle = kNone;
    };

    [[nodiscard]] std::size_t indexOf(glm::ivec3 node) const {
        const int index = (node.z * size_.y + node.y) * size_.x + node.x;
        return static_cast<std::size_t>(index);
    }

    void seed(std::uint32_t triangle, Triangle part, std::vector<Foot>& feet);
    void sweep(int way, std::vector<Foot>& feet) const;
    [[nodiscard]] bool isInside(glm::ivec3 node, float distance) const;
    void sign();
    void fillBeforeHoles(int axis);
    void sharpenRidges();

    const MeshDistance& mesh_;
    glm::mat3 axes_;
    glm::vec3 origin_;
    float spacing_;
    glm::ivec3 size_;
    glm::vec3 last_;  // the highest place that has a node above it
    std::vector<float> distances_;
    std::vector<std::uint32_t> nearest_;  // a triangle for each node
};

}  // namespace hullwalk
