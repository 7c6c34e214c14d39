#include "core/decomposition/common/closure.h"

#include "core/base/disjoint_sets.h"
#include "core/geometry/distinct_points.h"
#include "core/geometry/principal_axes.h"

namespace hullwalk {
namespace {

/// A loop is all the edges that hang together.
std::vector<Rim> splitIntoLoops(const Rim& rim) {
    DistinctPoints corners(2 * rim.size());
    DisjointSets sets(2 * rim.size());
    for (const auto& [from, to] : rim) {
        const std::uint32_t first = corners.add(from);
        sets.join(first, corners.add(to));
    }
    const std::vector<std::uint32_t> loopOf = sets.numbered();
    std::vector<Rim> loops;
    for (const auto& edge : rim) {
        const std::size_t loop = loopOf[corners.add(edge[0])];
        loops.resize(std::max(loops.size(), loop + 1));
        loops[loop].push_back(edge);
    }
    return loops;
}

std::vector<glm::vec3> endsOf(const Rim& loop) {
    std::vector<glm::vec3> ends;
    for (const auto& edge : loop)
        ends.insert(ends.end(), edge.begin(), edge.end());
    return ends;
}

}  // namespace

Closure closureOf(const WeldedMesh& mesh, std::span<const std::uint32_t> part) {
    Closure closure;
    std::vector<std::pair<std::uint64_t, int>> edges;
    const glm::dvec3 apex = mesh.corners(part[0])[0];
    for (const std::uint32_t triangle : part) {
        const auto [a, b, c] = mesh.corners(triangle);
        closure.volume +=
            glm::determinant(glm::dmat3(glm::dvec3(a) - apex, glm::dvec3(b) - apex, glm::dvec3(c) - apex)) / 6;
        closure.area += areaOf({a, b, c});
        for (int side = 0; side < 3; ++side) {
            const std::uint32_t from = mesh.triangles()[triangle][side];
            const std::uint32_t to = mesh.triangles()[triangle][(side + 1) % 3];
            if (from != to)
                edges.emplace_back(std::uint64_t{std::min(from, to)} << 32U | std::max(from, to), from < to ? 1 : -1);
        }
    }
    std::ranges::sort(edges);
    int balance = 0;
    for (std::size_t edge = 0; edge < edges.size(); ++edge) {
        balance += edges[edge].second;
        if (edge + 1 == edges.size() || edges[edge + 1].first != edges[edge].first) {
            closure.closed &= balance % 2 == 0;
            closure.wound &= std::abs(balance) <= 1;
            const glm::vec3 lower = mesh.positions()[edges[edge].first >> 32U];
            const glm::vec3 higher = mesh.positions()[edges[edge].first & kNone];
            if (balance != 0)
                closure.rim.push_back(balance > 0 ? std::array{lower, higher} : std::array{higher, lower});
            balance = 0;
        }
    }
    return closure;
}

std::vector<RimLoop> loopsOf(const Rim& rim) {
    constexpr float kBulge = 0.05f;  // of its radius
    std::vector<RimLoop> holes;
    for (const Rim& loop : splitIntoLoops(rim)) {
        const std::vector<glm::vec3> outline = endsOf(loop);
        const glm::mat3 axes = principalAxes(outline);
        Box along;
        for (const glm::vec3& point : outline)
            along.grow(point * axes);
        const int thinnest = largestAxis(-along.size());
        const float bulge = kBulge * radiusOf(outline);
        holes.push_back({boundsOf(outline).padded(bulge),
                         {axes[thinnest], -along.centre()[thinnest]},
                         0.5f * along.size()[thinnest] + bulge});
    }
    return holes;
}

std::vector<Triangle> capsOf(const Rim& rim) {
    std::vector<Triangle> caps;
    for (const Rim& loop : splitIntoLoops(rim)) {
        const glm::vec3 middle = meanOf(endsOf(loop));
        for (const auto& [from, to] : loop)
            caps.push_back({to, from, middle});
    }
    return caps;
}

// A curtain that hangs down from the rim would close the mesh, and the upward ray does not meet it. So the mesh's
// winding number is that ray's count of crossings, less the curtain's solid angle.
double windingNumber(glm::dvec3 point, int crossingsAbove, const Rim& rim) {
    double halfAngle = 0;
    for (const auto& [from, to] : rim) {
        const glm::dvec3 a = glm::dvec3(from) - point;
        const glm::dvec3 b = glm::dvec3(to) - point;
        halfAngle +=
            std::atan2(glm::cross(a, b).y, (glm::length(a) - a.y) * (glm::length(b) - b.y) + a.x * b.x + a.z * b.z);
    }
    return crossingsAbove - halfAngle / (2 * std::numbers::pi);
}

}  // namespace hullwalk
