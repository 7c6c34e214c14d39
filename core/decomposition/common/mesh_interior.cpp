// Point-in-solid tests by counting crossings. For a mesh with holes, six rays vote (Nooruddin and Turk, 2003). Where
// they disagree, the generalised winding number decides, which does not depend on how the mesh is turned (Jacobson,
// Kavan and Sorkine-Hornung, 2013).
#include "core/decomposition/common/mesh_interior.h"

#include <map>

namespace hullwalk {
namespace {

constexpr double kRoomy = 0.35;            // m of volume for each m² of surface
constexpr float kLargestProp = 2;          // m; a smaller mesh is no room
constexpr float kMostLeaky = 0.2f;         // of the lines through a nearly closed mesh, the share that meet a hole
constexpr std::size_t kLongestRim = 2000;  // edges; with more, the winding number takes too long, and the majority wins

using Rim = std::vector<std::array<glm::vec3, 2>>;

struct Closure {
    bool closed = true;  // each edge has an even number of triangles
    bool wound = true;   // and no more of them one way than the other, but for an odd one
    double volume = 0;
    double area = 0;
    Rim rim;
};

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

/// A shift far below a float's last digit takes the line along the axis off every edge.
glm::dvec3 offEdges(glm::dvec3 point, int axis) {
    point[(axis + 1) % 3] += 0.79e-10;
    point[(axis + 2) % 3] += 1.37e-10;
    return point;
}

/// A curtain that hangs down from the rim would close the mesh, and the upward ray does not meet it. So the mesh's
/// winding number is that ray's count of crossings, less the curtain's solid angle.
double windingNumber(glm::vec3 point, int crossingsAbove, const Rim& rim) {
    const glm::dvec3 eye = offEdges(point, 1);
    double halfAngle = 0;
    for (const auto& [from, to] : rim) {
        const glm::dvec3 a = glm::dvec3(from) - eye;
        const glm::dvec3 b = glm::dvec3(to) - eye;
        halfAngle +=
            std::atan2(glm::cross(a, b).y, (glm::length(a) - a.y) * (glm::length(b) - b.y) + a.x * b.x + a.z * b.z);
    }
    return crossingsAbove - halfAngle / (2 * std::numbers::pi);
}

}  // namespace

MeshInterior::MeshInterior(std::span<const SceneObject> objects, Rooms rooms) {
    for (const SceneObject& object : objects)
        if (!object.collider)
            add(WeldedMesh(*object.mesh, object.transform), rooms);
    finish();
}

MeshInterior::MeshInterior(const WeldedMesh& mesh) {
    add(mesh, Rooms::Solid);
    finish();
}

/// All of a mesh's open parts count as one, since cracks may be all that parts them.
void MeshInterior::add(const WeldedMesh& mesh, Rooms rooms) {
    std::uint32_t open = kNone;
    const bool mayBeFilled = rooms == Rooms::Solid || largest(mesh.bounds().size()) < kLargestProp;
    for (const std::vector<std::uint32_t>& triangles : mesh.parts()) {
        const Closure closure = closureOf(mesh, triangles);
        const bool room = rooms == Rooms::Hollow && closure.wound && std::abs(closure.volume) > kRoomy * closure.area;
        const std::uint32_t part = closure.closed || open == kNone ? count(parts_) : open;
        if (part == parts_.size())
            parts_.push_back({closure.closed ? !room : mayBeFilled, true, closure.closed});
        open = closure.closed ? open : part;
        parts_[part].wound &= closure.wound;
        parts_[part].rim.insert(parts_[part].rim.end(), closure.rim.begin(), closure.rim.end());
        for (const std::uint32_t triangle : triangles) {
            triangles_.push_back(mesh.corners(triangle));
            partOf_.push_back(part);
        }
    }
}

void MeshInterior::finish() {
    std::vector<Box> boxes;
    boxes.reserve(triangles_.size());
    for (const Triangle& triangle : triangles_)
        boxes.push_back(boundsOf(triangle));
    tree_ = Bvh8(boxes);

    std::map<std::uint32_t, std::vector<std::uint32_t>> openParts;
    for (std::uint32_t triangle = 0; triangle < triangles_.size(); ++triangle)
        if (const Part& part = parts_[partOf_[triangle]]; part.solid && !part.closed)
            openParts[partOf_[triangle]].push_back(triangle);
    for (const auto& [part, triangles] : openParts)
        testForLeaks(part, triangles);
}

/// With lines through points that are spread evenly over its area.
void MeshInterior::testForLeaks(std::uint32_t part, std::span<const std::uint32_t> triangles) {
    constexpr int kLines = 200;
    std::vector<double> areaUpTo;
    double area = 0;
    for (const std::uint32_t triangle : triangles)
        areaUpTo.push_back(area += areaOf(triangles_[triangle]));
    int odd = 0;         // lines that cross it an odd number of times
    int unbalanced = 0;  // lines whose crossings' signs do not cancel
    for (int line = 0; line < kLines; ++line) {
        const auto found = std::ranges::lower_bound(areaUpTo, area * (line + 0.5) / kLines);
        const auto [a, b, c] = triangles_[triangles[static_cast<std::size_t>(found - areaUpTo.begin())]];
        const int axis = largestAxis(glm::abs(glm::cross(b - a, c - a)));
        const float across = std::fmod(0.618034f * static_cast<float>(line + 1), 1.0f);
        const float along = std::sqrt(std::fmod(0.754878f * static_cast<float>(line + 1), 1.0f));
        int sum = 0;
        for (const Crossing& crossing : crossings(glm::mix(a, glm::mix(b, c, across), along), axis))
            sum += crossing.part == part ? crossing.sign : 0;
        odd += sum % 2 != 0 ? 1 : 0;
        unbalanced += sum != 0 ? 1 : 0;
    }
    parts_[part].solid = area > 0 && static_cast<float>(odd) < kMostLeaky * kLines;
    parts_[part].wound &= unbalanced < odd + kLines / 10;
}

std::vector<MeshInterior::Crossing> MeshInterior::crossings(glm::vec3 point, int axis) const {
    const int u = (axis + 1) % 3;
    const int v = (axis + 2) % 3;
    const glm::dvec3 start = offEdges(point, axis);
    Box line{point, point};
    line.high[axis] = kInfinity;
    line.low[axis] = -kInfinity;
    std::vector<Crossing> found;
    tree_.forEachIn(line, [&](std::uint32_t triangle) {
        if (!parts_[partOf_[triangle]].solid)
            return;
        const glm::dvec3 a = glm::dvec3(triangles_[triangle][0]) - start;
        const glm::dvec3 b = glm::dvec3(triangles_[triangle][1]) - start;
        const glm::dvec3 c = glm::dvec3(triangles_[triangle][2]) - start;
        const glm::dvec3 shares(b[u] * c[v] - b[v] * c[u], c[u] * a[v] - c[v] * a[u], a[u] * b[v] - a[v] * b[u]);
        const int sign = shares.x > 0 ? 1 : -1;
        if (largest(-static_cast<double>(sign) * shares) >= 0)
            return;
        const double place = glm::dot(shares, glm::dvec3(a[axis], b[axis], c[axis])) / (shares.x + shares.y + shares.z);
        found.push_back({place, partOf_[triangle], sign});
    });
    return found;
}

bool MeshInterior::encloses(std::span<const Crossing> upright, glm::vec3 point) const {
    const std::uint32_t index = upright[0].part;
    const Part& part = parts_[index];
    const auto sumOf = [&](std::span<const Crossing> line, double way) {
        int sum = 0;
        for (const Crossing& crossing : line)
            sum += crossing.part == index && way * crossing.place > 0 ? crossing.sign : 0;
        return sum;
    };
    const auto votesOf = [&](std::span<const Crossing> line) {
        return std::ranges::count_if(std::array{sumOf(line, 1), sumOf(line, -1)},
                                     [&](int sum) { return part.wound ? sum != 0 : sum % 2 != 0; });
    };
    std::ptrdiff_t votes = votesOf(upright);
    if (part.closed && votes != 1)
        return votes == 2;
    votes += votesOf(crossings(point, 0)) + votesOf(crossings(point, 2));
    if (votes % 6 == 0 || !part.wound || part.rim.size() > kLongestRim)
        return votes > 3;
    return std::abs(windingNumber(point, sumOf(upright, 1), part.rim)) > 0.5;
}

bool MeshInterior::contains(glm::vec3 point) const {
    std::vector<Crossing> upright = crossings(point, 1);
    std::ranges::sort(upright, {}, &Crossing::part);
    for (auto first = upright.begin(); first != upright.end();) {
        const std::span own(first, std::ranges::upper_bound(upright, first->part, {}, &Crossing::part));
        if (encloses(own, point))
            return true;
        first += std::ssize(own);
    }
    return false;
}

std::optional<std::vector<glm::dvec2>> MeshInterior::materialAlong(glm::vec3 point) const {
    std::vector<Crossing> line = crossings(point, 1);
    std::ranges::sort(line, {}, &Crossing::place);
    std::vector<glm::dvec2> spans;
    std::map<std::uint32_t, bool> inUnwound;
    int winding = 0;
    for (const auto& [place, part, sign] : line) {
        if (winding == 0)
            spans.emplace_back(point.y + place);
        if (parts_[part].wound)
            winding -= sign;
        else
            winding += (inUnwound[part] = !inUnwound[part]) ? 1 : -1;
        spans.back().y = point.y + place;
    }
    return winding == 0 ? std::optional(spans) : std::nullopt;
}

}  // namespace hullwalk
