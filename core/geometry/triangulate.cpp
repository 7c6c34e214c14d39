#include "core/geometry/triangulate.h"

namespace hullwalk {
namespace {

struct Corner {
    glm::dvec2 point;
    std::uint32_t vertex;
    std::size_t previous;
    std::size_t next;
};

/// Positive for a left turn.
double turn(glm::dvec2 a, glm::dvec2 b, glm::dvec2 c) {
    return (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
}

/// The face as seen from its front, so that it runs anticlockwise.
std::vector<Corner> flatten(std::span<const std::uint32_t> face, std::span<const glm::vec3> positions) {
    const glm::dvec3 first = positions[face[0]];
    glm::dvec3 normal(0);
    for (std::size_t i = 2; i < face.size(); ++i)
        normal += glm::cross(glm::dvec3(positions[face[i - 1]]) - first, glm::dvec3(positions[face[i]]) - first);
    const int axis = largestAxis(glm::abs(normal));
    const double mirror = normal[axis] < 0 ? -1 : 1;
    std::vector<Corner> ring;
    ring.reserve(face.size());
    for (std::size_t i = 0; i < face.size(); ++i) {
        const glm::dvec3 p = glm::dvec3(positions[face[i]]) - first;
        ring.push_back({{mirror * p[(axis + 1) % 3], p[(axis + 2) % 3]},
                        face[i],
                        (i + face.size() - 1) % face.size(),
                        (i + 1) % face.size()});
    }
    return ring;
}

double turnAt(std::span<const Corner> ring, std::size_t corner) {
    return turn(ring[ring[corner].previous].point, ring[corner].point, ring[ring[corner].next].point);
}

/// Only a corner that is not convex can reach into an ear. A cut to a hole repeats corners, and those do not count.
bool isEar(std::span<const Corner> ring, std::size_t tip, std::span<const std::size_t> dents) {
    const glm::dvec2 a = ring[ring[tip].previous].point;
    const glm::dvec2 b = ring[tip].point;
    const glm::dvec2 c = ring[ring[tip].next].point;
    if (b == a || b == c || a == c)
        return true;
    return turn(a, b, c) > 0 && std::none_of(dents.begin(), dents.end(), [&](std::size_t dent) {
               const glm::dvec2 p = ring[dent].point;
               return p != a && p != b && p != c && turn(a, b, p) >= 0 && turn(b, c, p) >= 0 && turn(c, a, p) >= 0;
           });
}

}  // namespace

void triangulate(std::span<const std::uint32_t> face, std::span<const glm::vec3> positions,
                 std::vector<glm::uvec3>& triangles) {
    if (face.size() <= 3) {
        if (face.size() == 3)
            triangles.emplace_back(face[0], face[1], face[2]);
        return;
    }
    std::vector<Corner> ring = flatten(face, positions);
    std::vector<std::size_t> dents;
    for (std::size_t corner = 0; corner < ring.size(); ++corner)
        if (!(turnAt(ring, corner) > 0))
            dents.push_back(corner);

    std::size_t tip = 1;
    for (std::size_t left = ring.size(); left > 2; --left) {
        // A face that crosses itself, or has no area left, has no ear; it loses whichever corner comes up.
        for (std::size_t tried = 0; tried < left && !isEar(ring, tip, dents); ++tried)
            tip = ring[tip].next;
        const Corner ear = ring[tip];
        triangles.emplace_back(ring[ear.previous].vertex, ear.vertex, ring[ear.next].vertex);
        ring[ear.previous].next = ear.next;
        ring[ear.next].previous = ear.previous;
        std::erase_if(dents, [&](std::size_t dent) { return dent == tip || dent == ear.previous || dent == ear.next; });
        for (const std::size_t neighbour : {ear.previous, ear.next})
            if (!(turnAt(ring, neighbour) > 0))
                dents.push_back(neighbour);
        tip = ear.next;
    }
}

}  // namespace hullwalk
