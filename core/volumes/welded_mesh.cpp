#include "core/volumes/welded_mesh.h"

#include <bit>
#include <numeric>

namespace hullwalk {
namespace {

std::uint64_t hashOf(glm::vec3 position) {
    std::uint64_t hash = 0;
    for (int axis = 0; axis < 3; ++axis) {
        // Adding zero turns -0 into +0, which equals it.
        hash = (hash ^ std::bit_cast<std::uint32_t>(position[axis] + 0.0f)) * 0x9E3779B97F4A7C15ULL;
        hash ^= hash >> 32U;
    }
    return hash;
}

}  // namespace

WeldedMesh::WeldedMesh(const Mesh& mesh, const glm::mat4& transform) {
    std::vector<std::uint32_t> table(std::bit_ceil(2 * mesh.positions.size()), kNone);
    std::vector<std::uint32_t> welded;
    welded.reserve(mesh.positions.size());
    for (const glm::vec3& source : mesh.positions) {
        const glm::vec3 position = transformed(transform, source);
        std::size_t slot = hashOf(position) & (table.size() - 1);
        while (table[slot] != kNone && positions_[table[slot]] != position)
            slot = (slot + 1) & (table.size() - 1);
        if (table[slot] == kNone) {
            table[slot] = count(positions_);
            positions_.push_back(position);
        }
        welded.push_back(table[slot]);
    }
    bounds_ = boundsOf(positions_);

    firstAround_.assign(positions_.size() + 1, 0);
    triangles_.reserve(mesh.triangles.size());
    for (const glm::uvec3& source : mesh.triangles) {
        triangles_.emplace_back(welded[source.x], welded[source.y], welded[source.z]);
        for (int corner = 0; corner < 3; ++corner)
            ++firstAround_[triangles_.back()[corner]];
    }
    std::partial_sum(firstAround_.begin(), firstAround_.end(), firstAround_.begin());
    around_.resize(firstAround_.back());
    for (std::uint32_t triangle = count(triangles_); triangle-- > 0;)
        for (int corner = 0; corner < 3; ++corner)
            around_[--firstAround_[triangles_[triangle][corner]]] = triangle;
}

std::vector<std::vector<std::uint32_t>> WeldedMesh::parts() const {
    std::vector<std::vector<std::uint32_t>> parts;
    std::vector<bool> taken(triangles_.size());
    std::vector<bool> visited(positions_.size());
    for (std::uint32_t seed = 0; seed < triangles_.size(); ++seed) {
        if (taken[seed])
            continue;
        std::vector<std::uint32_t>& part = parts.emplace_back(1, seed);
        taken[seed] = true;
        for (std::size_t next = 0; next < part.size(); ++next) {
            for (int corner = 0; corner < 3; ++corner) {
                const std::uint32_t vertex = triangles_[part[next]][corner];
                if (visited[vertex])
                    continue;
                visited[vertex] = true;
                for (const std::uint32_t triangle : trianglesAt(vertex)) {
                    if (!taken[triangle]) {
                        taken[triangle] = true;
                        part.push_back(triangle);
                    }
                }
            }
        }
    }
    return parts;
}

}  // namespace hullwalk
