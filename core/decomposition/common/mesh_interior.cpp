// Point-in-solid tests by counting crossings. For a mesh with holes, six rays vote (Nooruddin and Turk, 2003). Where
// they disagree, the generalised winding number decides, which does not depend on how the mesh is turned (Jacobson,
// Kavan and Sorkine-Hornung, 2013).
#include "core/decomposition/common/mesh_interior.h"

#include <map>
#include <numeric>

namespace hullwalk {
namespace {

constexpr double kRoomy = 0.35;            // m of volume for each m² of surface
constexpr float kLargestProp = 2;          // m; a smaller mesh is no room
constexpr float kMostLeaky = 0.2f;         // of the lines through a nearly closed mesh, the share that meet a hole
constexpr std::size_t kLongestRim = 2000;  // edges; with more, the winding number takes too long, and the majority wins

// The winding number is one half in a flat hole, which is where a hull's face lies. That face must count as inside.
constexpr double kLeastWinding = 0.48;

/// A shift far below a float's last digit takes the line along the axis off every edge.
glm::dvec3 offEdges(glm::dvec3 point, int axis) {
    point[(axis + 1) % 3] += 0.79e-10;
    point[(axis + 2) % 3] += 1.37e-10;
    return point;
}

struct Passage {
    double place;  // along the line
    int sign;      // by the triangle's winding
};

/// Of the line along an axis through the origin.
inline std::optional<Passage> passageThrough(glm::dvec3 a, glm::dvec3 b, glm::dvec3 c, int axis) {
    const int u = (axis + 1) % 3;
    const int v = (axis + 2) % 3;
    const glm::dvec3 shares(b[u] * c[v] - b[v] * c[u], c[u] * a[v] - c[v] * a[u], a[u] * b[v] - a[v] * b[u]);
    const int sign = shares.x > 0 ? 1 : -1;
    if (largest(-static_cast<double>(sign) * shares) >= 0)
        return std::nullopt;
    return Passage{glm::dot(shares, glm::dvec3(a[axis], b[axis], c[axis])) / (shares.x + shares.y + shares.z), sign};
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
        parts_[part].area += closure.area;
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
    boxes.clear();
    for (const auto& [part, triangles] : openParts) {
        testForLeaks(part, triangles);
        if (!parts_[part].solid)
            continue;
        for (const RimLoop& hole : loopsOf(parts_[part].rim)) {
            holes_.emplace_back(hole, part);
            boxes.push_back(hole.box);
        }
    }
    holeTree_ = Bvh8(boxes);
}

int MeshInterior::balanceAlong(glm::dvec3 point, glm::vec3 direction, std::uint32_t part, const Box& bounds) const {
    const glm::vec3 across = perpendicular(direction);
    const glm::dmat3 frame(across, glm::cross(direction, across), direction);
    const auto mayMeet = [&](const Box& box) {
        const glm::dvec3 offset = glm::abs(glm::cross(glm::dvec3(box.centre()) - point, frame[2]));
        const glm::dvec3 half = 0.5f * box.size() + 1e-5f * bounds.diagonal();
        const glm::dvec3 way = glm::abs(frame[2]);
        return box.overlaps(bounds) && offset.x <= half.y * way.z + half.z * way.y &&
               offset.y <= half.z * way.x + half.x * way.z && offset.z <= half.x * way.y + half.y * way.x;
    };
    int balance = 0;
    tree_.forEachThat(mayMeet, [&](std::uint32_t triangle) {
        const auto corner = [&](std::size_t index) {
            return (glm::dvec3(triangles_[triangle][index]) - point) * frame;
        };
        if (const auto passage = passageThrough(corner(0), corner(1), corner(2), 2);
            passage && partOf_[triangle] == part)
            balance += passage->sign;
    });
    return balance;
}

/// With lines through points that are spread evenly over its area. They run along the normals, so that the answer does
/// not depend on how the mesh is turned.
void MeshInterior::testForLeaks(std::uint32_t part, std::span<const std::uint32_t> triangles) {
    constexpr int kLines = 200;
    std::vector<double> areaUpTo;
    double area = 0;
    Box bounds;
    for (const std::uint32_t triangle : triangles) {
        areaUpTo.push_back(area += areaOf(triangles_[triangle]));
        bounds.grow(boundsOf(triangles_[triangle]));
    }
    int odd = 0;         // lines that cross it an odd number of times
    int unbalanced = 0;  // lines whose crossings' signs do not cancel
    for (int line = 0; line < kLines; ++line) {
        const auto found = std::ranges::lower_bound(areaUpTo, area * (line + 0.5) / kLines);
        const Triangle& triangle = triangles_[triangles[static_cast<std::size_t>(found - areaUpTo.begin())]];
        const auto [a, b, c] = std::array<glm::dvec3, 3>{triangle[0], triangle[1], triangle[2]};
        const double across = std::fmod(0.618034 * (line + 1), 1.0);
        const double along = std::sqrt(std::fmod(0.754878 * (line + 1), 1.0));
        const int sum = balanceAlong(glm::mix(a, glm::mix(b, c, across), along),
                                     unitOr(glm::cross(b - a, c - a), glm::dvec3(kUp)), part, bounds);
        odd += sum % 2 != 0 ? 1 : 0;
        unbalanced += sum != 0 ? 1 : 0;
    }
    parts_[part].solid = area > 0 && static_cast<float>(odd) < kMostLeaky * kLines;
    parts_[part].wound &= unbalanced < odd + kLines / 10;
}

std::vector<MeshInterior::Crossing> MeshInterior::crossings(glm::vec3 point, int axis) const {
    const glm::dvec3 start = offEdges(point, axis);
    Box line{point, point};
    line.high[axis] = kInfinity;
    line.low[axis] = -kInfinity;
    std::vector<Crossing> found;
    tree_.forEachIn(line, [&](std::uint32_t triangle) {
        if (!parts_[partOf_[triangle]].solid)
            return;
        const auto corner = [&](std::size_t index) { return glm::dvec3(triangles_[triangle][index]) - start; };
        if (const std::optional<Passage> passage = passageThrough(corner(0), corner(1), corner(2), axis))
            found.push_back({passage->place, partOf_[triangle], passage->sign});
    });
    return found;
}

bool MeshInterior::encloses(std::uint32_t index, std::span<const Crossing> upright, glm::vec3 point) const {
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
    return std::abs(windingNumber(offEdges(point, 1), sumOf(upright, 1), part.rim)) > kLeastWinding;
}

bool MeshInterior::contains(glm::vec3 point) const {
    std::vector<Crossing> upright = crossings(point, 1);
    std::ranges::sort(upright, {}, &Crossing::part);
    for (auto first = upright.begin(); first != upright.end();) {
        const std::span own(first, std::ranges::upper_bound(upright, first->part, {}, &Crossing::part));
        if (encloses(first->part, own, point))
            return true;
        first += std::ssize(own);
    }
    // In front of a hole, the line may miss the part.
    return std::ranges::any_of(partsWithHolesNear(point, 0), [&](std::uint32_t part) {
        return !std::ranges::binary_search(upright, part, {}, &Crossing::part) && encloses(part, {}, point);
    });
}

std::vector<std::uint32_t> MeshInterior::partsWithHolesNear(glm::vec3 point, float reach) const {
    std::vector<std::uint32_t> parts;
    holeTree_.forEachIn(Box{point, point}.padded(reach), [&](std::uint32_t index) {
        const auto& [hole, part] = holes_[index];
        if (std::abs(hole.plane.distance(point)) <= hole.depth + reach && std::ranges::find(parts, part) == parts.end())
            parts.push_back(part);
    });
    return parts;
}

std::vector<Triangle> MeshInterior::caps() const {
    std::vector<Triangle> all;
    for (const Part& part : parts_) {
        const std::vector<Triangle> own =
            part.solid && part.wound && !part.closed ? capsOf(part.rim) : std::vector<Triangle>();
        // The cap on a patch between cracks would only cancel the patch, and is about as large.
        if (std::transform_reduce(own.begin(), own.end(), 0.0, std::plus(), areaOf) < 2 * kMostLeaky * part.area)
            all.insert(all.end(), own.begin(), own.end());
    }
    return all;
}

double MeshInterior::openShare() const {
    std::array<double, 2> areas{};
    for (const Part& part : parts_)
        areas[part.solid ? 1 : 0] += part.area;
    return areas[0] > 0 ? areas[0] / (areas[0] + areas[1]) : 0;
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
