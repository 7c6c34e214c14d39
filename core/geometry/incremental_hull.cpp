// An incremental convex hull, with exact orientation tests on an integer grid.
#include "core/geometry/incremental_hull.h"

namespace hullwalk {

bool IncrementalHull::start(const Box& bounds, const Triangle& first) {
    constexpr double kCells = 1U << 29U;  // differences multiply to 58 bits, so normals fit 64
    gridOrigin_ = bounds.low;
    gridScale_ = kCells / std::max(largest(glm::dvec3(bounds.high) - gridOrigin_), 1e-30);
    points_.assign(first.begin(), first.end());
    cells_ = {snap(first[0]), snap(first[1]), snap(first[2])};
    faces_ = {makeFace(0, 1, 2), makeFace(0, 2, 1)};
    faces_[0].neighbours = {1, 1, 1};
    faces_[1].neighbours = {0, 0, 0};
    free_.clear();
    looks_ = 0;
    return faces_[0].normal != Cell(0);
}

bool IncrementalHull::startAround(const Box& bounds, std::span<const glm::vec3> points) {
    const glm::vec3 first = points[0];
    const glm::vec3 second =
        std::ranges::max(points, {}, [&](glm::vec3 point) { return lengthSquared(point - first); });
    const glm::vec3 third = std::ranges::max(points, {}, [&](glm::vec3 point) {
        return areaOf({first, second, point});
    });
    if (!start(bounds, {first, second, third}))
        return false;
    for (const glm::vec3& point : points)
        if (point != first && point != second && point != third && look(point))
            extend();
    return true;
}

IncrementalHull::Face IncrementalHull::makeFace(std::uint32_t a, std::uint32_t b, std::uint32_t c) const {
    const Cell u = cells_[b] - cells_[a];
    const Cell v = cells_[c] - cells_[a];
    return {{a, b, c}, {}, {u.y * v.z - u.z * v.y, u.z * v.x - u.x * v.z, u.x * v.y - u.y * v.x}};
}

std::uint32_t IncrementalHull::findSeenFace() {
    if (!solid() && side(lookCell_, faces_[0]) == 0)
        lookCell_[largestAxis(glm::abs(faces_[0].normal))] += 1;
    for (std::uint32_t face = count(faces_); face-- > 0;)
        if (faces_[face].alive && side(lookCell_, faces_[face]) > 0)
            return face;
    return kNone;
}

bool IncrementalHull::look(glm::vec3 point, std::uint32_t seenFace) {
    lookPoint_ = point;
    lookCell_ = snap(point);
    if (seenFace == kNone)
        seenFace = findSeenFace();
    if (seenFace == kNone)
        return false;

    faces_[seenFace].seenAt = ++looks_;
    seen_.assign(1, seenFace);
    horizon_.clear();
    for (std::size_t next = 0; next < seen_.size(); ++next) {
        const Face& face = faces_[seen_[next]];
        for (std::size_t edge = 0; edge < 3; ++edge) {
            Face& neighbour = faces_[face.neighbours[edge]];
            if (neighbour.seenAt == looks_)
                continue;
            if (side(lookCell_, neighbour) > 0) {
                neighbour.seenAt = looks_;
                seen_.push_back(face.neighbours[edge]);
            } else {
                horizon_.push_back({face.corners[edge], face.corners[(edge + 1) % 3], face.neighbours[edge]});
            }
        }
    }
    return true;
}

void IncrementalHull::extend() {
    const std::uint32_t apex = count(points_);
    points_.push_back(lookPoint_);
    cells_.push_back(lookCell_);
    newFaceFrom_.resize(apex);
    for (const std::uint32_t face : seen_) {
        faces_[face].alive = false;
        free_.push_back(face);
    }

    new_.clear();
    for (const HorizonEdge& edge : horizon_) {
        if (free_.empty()) {
            free_.push_back(count(faces_));
            faces_.emplace_back();
        }
        const std::uint32_t face = free_.back();
        free_.pop_back();
        faces_[face] = makeFace(edge.from, edge.to, apex);
        faces_[face].neighbours[0] = edge.hiddenFace;
        Face& hidden = faces_[edge.hiddenFace];
        for (std::size_t corner = 0; corner < 3; ++corner)
            if (hidden.corners[corner] == edge.to)
                hidden.neighbours[corner] = face;
        newFaceFrom_[edge.from] = face;
        new_.push_back(face);
    }
    for (const std::uint32_t face : new_) {
        const std::uint32_t next = newFaceFrom_[faces_[face].corners[1]];
        faces_[face].neighbours[1] = next;
        faces_[next].neighbours[2] = face;
    }
}

}  // namespace hullwalk
