// A distance field by a vector distance transform: nodes beside the surface get their nearest triangle, and pass it on.
#include "core/decomposition/cutting/distance_grid.h"

#include "core/geometry/principal_axes.h"

namespace hullwalk {
namespace {

/// Spacings. No surface lies between neighbouring nodes whose distances sum to more. It is over 1, since they may be a
/// little too large.
constexpr float kClearSum = 1.3f;

glm::ivec3 cornerOfCell(int corner) {
    return glm::ivec3(corner, corner / 2, corner / 4) & 1;
}

}  // namespace

DistanceGrid::DistanceGrid(const MeshDistance& mesh, std::span<const glm::vec3> points, std::size_t nodes)
    : mesh_(mesh), axes_(principalAxes(points)) {
    const glm::vec3 mean = meanOf(points);
    Box box;
    for (const glm::vec3& point : points)
        box.grow((point - mean) * axes_);
    // The floor on each side keeps a flat part's grid within the budget.
    const glm::dvec3 sides = glm::max(box.size(), 0.04f * box.diagonal() + 1e-9f);
    spacing_ = static_cast<float>(std::cbrt(sides.x * sides.y * sides.z / static_cast<double>(nodes)));
    size_ = glm::ivec3(box.size() / spacing_) + 4;
    last_ = glm::vec3(size_) - 1.001f;
    origin_ = mean + axes_ * (box.centre() - 0.5f * spacing_ * glm::vec3(size_ - 1));
    distances_.assign(indexOf({0, 0, size_.z}), kInfinity);

    std::vector<Foot> feet(distances_.size());
    Box reach;
    for (const glm::vec3& corner : Box{glm::vec3(0), size_ - 1}.corners())
        reach.grow(fromGrid(corner));
    for (const std::uint32_t triangle : mesh.tree().idsIn(reach))
        seed(triangle, toGrid(mesh.triangles()[triangle]), feet);
    for (const int way : {1, -1, 1, -1})
        sweep(way, feet);
    nearest_.reserve(feet.size());
    for (const Foot& foot : feet)
        nearest_.push_back(foot.triangle);
    sign();
    for (int axis = 0; axis < 3; ++axis)
        fillBeforeHoles(axis);
    sharpenRidges();
}

MeshDistance::Nearest DistanceGrid::nearestAt(glm::vec3 place) const {
    if (at(place) <= 0)
        return {0};
    const glm::ivec3 node(glm::clamp(place, glm::vec3(0), last_));
    const glm::vec3 point = fromGrid(place);
    MeshDistance::Nearest nearest;
    bool reachesInside = false;
    for (int corner = 0; corner < 8; ++corner) {
        const std::size_t index = indexOf(node + cornerOfCell(corner));
        const std::uint32_t triangle = nearest_[index];
        if (const float squared = triangle != kNone ? mesh_.frameOf(triangle).distanceSquared(point) : kInfinity;
            squared < nearest.distance)
            nearest = {squared, triangle};
        reachesInside |= distances_[index] < 0;
    }
    nearest.distance = std::sqrt(nearest.distance);
    // Beside a rim, the nodes are too near the surface for `fillBeforeHoles`.
    if (reachesInside && nearest.distance > 0.3f * spacing_ && mesh_.isNearAHole(point, 0) && mesh_.isInside(point))
        return {0};
    return nearest;
}

/// Offers the triangle to the nodes around a lattice of its points, in a part of it that is in the grid's coordinates.
void DistanceGrid::seed(std::uint32_t triangle, Triangle part, std::vector<Foot>& feet) {
    if (!Box{glm::vec3(0), last_}.overlaps(boundsOf(part)))
        return;
    const glm::vec3 sides = squaredSidesOf(part);
    if (largest(sides) > 4) {
        std::rotate(part.begin(), part.begin() + largestAxis(sides), part.end());
        const glm::vec3 middle = 0.5f * (part[0] + part[1]);
        seed(triangle, {middle, part[1], part[2]}, feet);
        seed(triangle, {part[0], middle, part[2]}, feet);
        return;
    }
    const glm::vec3 middle = (part[0] + part[1] + part[2]) / 3.0f;
    const float radius = 0.67f * std::sqrt(largest(sides));
    for (int corner = 0; corner < 8; ++corner) {
        const glm::ivec3 node = glm::ivec3(glm::clamp(middle, glm::vec3(0), last_)) + cornerOfCell(corner);
        float& known = distances_[indexOf(node)];
        if (const float reach = known / spacing_ + radius; lengthSquared(glm::vec3(node) - middle) > reach * reach)
            continue;
        if (const float distance = mesh_.distanceTo(triangle, fromGrid(node)); distance < known) {
            known = distance;
            feet[indexOf(node)] = {middle, triangle};
        }
    }
}

/// Each node takes the foot of a neighbour that came before it, if that is nearer. The seeds keep their own.
void DistanceGrid::sweep(int way, std::vector<Foot>& feet) const {
    const glm::ivec3 first = way > 0 ? glm::ivec3(0) : size_ - 1;
    const glm::ivec3 end = first + way * size_;
    const glm::ivec3 back = -way * glm::ivec3(1, size_.x, size_.x * size_.y);
    for (glm::ivec3 node = first; node.z != end.z; node.z += way) {
        for (node.y = first.y; node.y != end.y; node.y += way) {
            for (node.x = first.x; node.x != end.x; node.x += way) {
                if (std::isfinite(distances_[indexOf(node)]))
                    continue;
                Foot* own = &feet[indexOf(node)];
                const glm::vec3 place = node;
                float least = lengthSquared(own->place - place);
                const Foot* best = own;
                for (int axis = 0; axis < 3; ++axis) {
                    const Foot* other = node[axis] != first[axis] ? own + back[axis] : own;
                    const float squared = lengthSquared(other->place - place);
                    best = squared < least ? other : best;
                    least = std::min(least, squared);
                }
                *own = *best;
            }
        }
    }
}

/// A node is on the side of an earlier neighbour unless a surface or a hole lies between them. In a hole, it is enough
/// to ask at some nodes, and wherever the neighbours then disagree.
bool DistanceGrid::isInside(glm::ivec3 node, float distance) const {
    const glm::ivec3 strides(1, size_.x, size_.x * size_.y);
    const float* own = &distances_[indexOf(node)];
    float least = 0;
    float most = 0;
    for (int axis = 0; axis < 3; ++axis) {
        const float neighbour = node[axis] > 0 ? *(own - strides[axis]) : 0;
        least = std::min(least, neighbour);
        most = std::max(most, neighbour);
    }
    const float clear = kClearSum * spacing_ - distance;
    const bool seemsInside = least < 0 && -least > clear;
    const bool seemsOutside = most > 0 && most > clear;
    const glm::vec3 point = fromGrid(node);
    if (seemsInside == seemsOutside || ((node.x | node.y | node.z) % 2 == 0 && mesh_.isNearAHole(point, 2 * spacing_)))
        return mesh_.isInside(point);
    return seemsInside;
}

void DistanceGrid::sign() {
    for (glm::ivec3 node(0); node.z < size_.z; ++node.z) {
        for (node.y = 0; node.y < size_.y; ++node.y) {
            for (node.x = 0; node.x < size_.x; ++node.x) {
                const std::uint32_t triangle = nearest_[indexOf(node)];
                const float distance = triangle != kNone ? mesh_.distanceTo(triangle, fromGrid(node)) : 0;
                distances_[indexOf(node)] = isInside(node, distance) ? -distance : distance;
            }
        }
    }
}

/// Across a hole, the distance jumps from far inside to far outside. A face that lies in the hole would seem to have a
/// wide gap, so the nodes just outside are taken as inside.
void DistanceGrid::fillBeforeHoles(int axis) {
    const auto stride = static_cast<std::size_t>(glm::ivec3(1, size_.x, size_.x * size_.y)[axis]);
    const std::size_t row = stride * static_cast<std::size_t>(size_[axis]);
    std::vector<std::size_t> outside;
    for (std::size_t node = 0; node + stride < distances_.size(); ++node) {
        const auto [low, high] = std::minmax(distances_[node], distances_[node + stride]);
        if (low < 0 && high > 0 && high - low > kClearSum * spacing_ && node % row + stride < row)
            outside.push_back(distances_[node] > 0 ? node : node + stride);
    }
    for (const std::size_t node : outside)
        distances_[node] = -std::abs(distances_[node]);
}

/// An unsharp mask. Interpolation cuts the top off a ridge that runs between two nodes, where the widest gaps are.
void DistanceGrid::sharpenRidges() {
    constexpr float kShare = 0.125f;  // of the bend at a node; a parabola sags by that much midway between nodes
    const std::vector<float> before = distances_;
    const std::array strides{indexOf({1, 0, 0}), indexOf({0, 1, 0}), indexOf({0, 0, 1})};
    for (glm::ivec3 first(1); first.z + 1 < size_.z; ++first.z) {
        for (first.y = 1; first.y + 1 < size_.y; ++first.y) {
            for (std::size_t node = indexOf(first); node < indexOf({size_.x - 1, first.y, first.z}); ++node) {
                float bend = 0;
                for (const std::size_t stride : strides)
                    bend += std::clamp(2 * before[node] - before[node - stride] - before[node + stride], -2 * spacing_,
                                       2 * spacing_);
                distances_[node] += before[node] > 0 ? kShare * std::max(bend, 0.0f) : 0;
            }
        }
    }
}

}  // namespace hullwalk
