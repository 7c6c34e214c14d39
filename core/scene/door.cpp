// IFC seldom says which items of a door are its leaf, so the connected pieces are judged by the door's elevation.
#include "core/scene/door.h"

#include "core/base/disjoint_sets.h"
#include "core/geometry/polygon.h"

namespace hullwalk {
namespace {

constexpr float kHighestSill = 0.12f;  // m; anything higher across the middle is a leaf's bottom rail
constexpr float kFlush = 0.003f;       // m

/// The corners in the door's own axes: x along its width, y up, and z through it.
std::vector<glm::vec3> inDoorAxes(const SceneObject& door) {
    std::vector<glm::vec3> points;
    Polygon plan;
    for (const glm::vec3& position : door.mesh->positions) {
        points.push_back(transformed(door.transform, position) - door.bounds.low);
        plan.emplace_back(points.back().x, points.back().z);
    }
    plan = outlineOf(plan);
    const std::vector<AxisShadows> axes = shadowsOnAxes(plan, plan);
    const glm::vec2 through = axes.empty() ? glm::vec2(0, 1) : widestGap(axes).axis;
    for (glm::vec3& point : points)
        point = {point.x * through.y - point.z * through.x, point.y, point.x * through.x + point.z * through.y};
    return points;
}

struct DoorPiece {
    Box box;
    bool isLeaf = false;
};

/// A stile, a bead or a panel: it touches a piece of the leaf, and is no thicker.
bool continues(const Box& piece, const Box& leaf) {
    return piece.padded(kFlush).overlaps(leaf) && piece.low.z > leaf.low.z - kFlush &&
           piece.high.z < leaf.high.z + kFlush;
}

void addFittings(std::vector<DoorPiece>& pieces, const Box& door) {
    std::vector<Box> leaves;
    for (const DoorPiece& piece : pieces)
        if (piece.isLeaf)
            leaves.push_back(piece.box);
    Box all;
    for (DoorPiece& piece : pieces) {
        const bool isOutermost = piece.box.low.x < door.low.x + kFlush || piece.box.high.x > door.high.x - kFlush;
        const bool isSill = piece.box.high.y < door.low.y + kHighestSill;
        piece.isLeaf |= !isOutermost && !isSill &&
                        std::ranges::any_of(leaves, [&](const Box& leaf) { return continues(piece.box, leaf); });
        if (piece.isLeaf)
            all.grow(piece.box);
    }
    // Handles and hinges stand out from the leaf, but lie within its elevation.
    all = Box{{all.low.x, all.low.y, door.low.z}, {all.high.x, all.high.y, door.high.z}}.padded(kFlush);
    for (DoorPiece& piece : pieces)
        piece.isLeaf |= all.contains(piece.box);
}

}  // namespace

bool isDoor(const Object& object) {
    return object.kind == "IfcDoor" || object.kind == "IfcDoorStandardCase";
}

std::shared_ptr<const DoorParts> partsOfDoor(const SceneObject& door) {
    const Mesh& mesh = *door.mesh;
    if (mesh.triangles.empty())
        return nullptr;
    DisjointSets joined(mesh.positions.size());
    for (const glm::uvec3& triangle : mesh.triangles) {
        joined.join(triangle.x, triangle.y);
        joined.join(triangle.x, triangle.z);
    }
    const std::vector<std::uint32_t> pieceOf = joined.numbered();
    const std::vector<glm::vec3> points = inDoorAxes(door);
    const Box whole = boundsOf(points);

    // What stands in the middle of the doorway must open.
    const glm::vec2 low(glm::mix(whole.low.x, whole.high.x, 0.3f), whole.low.y + kHighestSill);
    const glm::vec2 high(glm::mix(whole.low.x, whole.high.x, 0.7f),
                         whole.low.y + std::min(1.7f, 0.7f * whole.size().y));
    const Polygon middle{low, {high.x, low.y}, high, {low.x, high.y}};
    std::vector<DoorPiece> pieces(std::ranges::max(pieceOf) + 1);
    for (const glm::uvec3& triangle : mesh.triangles) {
        const Triangle corners{points[triangle.x], points[triangle.y], points[triangle.z]};
        DoorPiece& piece = pieces[pieceOf[triangle.x]];
        piece.box.grow(boundsOf(corners));
        piece.isLeaf = piece.isLeaf || widestGap(shadowsOnAxes(middle, {corners[0], corners[1], corners[2]})).gap() < 0;
    }
    addFittings(pieces, whole);

    DoorParts parts{{mesh.positions}, {mesh.positions}};
    for (const glm::uvec3& triangle : mesh.triangles)
        (pieces[pieceOf[triangle.x]].isLeaf ? parts.leaf : parts.frame).triangles.push_back(triangle);
    if (parts.leaf.triangles.empty() || parts.frame.triangles.empty())
        return nullptr;
    return std::make_shared<const DoorParts>(std::move(parts));
}

}  // namespace hullwalk
