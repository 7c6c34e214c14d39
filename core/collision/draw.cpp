#include "core/collision/draw.h"

#include "core/geometry/bounding.h"

namespace hullwalk {

void drawBox(DebugDraw& draw, const Box& box, Ink ink) {
    const std::array<glm::vec3, 8> corners = box.corners();
    for (unsigned corner = 0; corner < 8; ++corner)
        for (const unsigned axis : {1U, 2U, 4U})
            if ((corner & axis) == 0)
                draw.line(corners[corner], corners[corner | axis], ink);
}

void drawOutline(DebugDraw& draw, const Polytope& polytope, Ink ink) {
    for (const Edge& edge : polytope.edges)
        draw.line(polytope.centroid + polytope.vertices[edge.from], polytope.centroid + polytope.vertices[edge.to],
                  ink);
}

void drawSolid(DebugDraw& draw, const Polytope& polytope, Ink ink) {
    for (const Triangle& face : placedFaces(polytope))
        draw.triangle(face[0], face[1], face[2], ink);
}

void drawMark(DebugDraw& draw, glm::vec3 point, float size, Ink ink) {
    for (int axis = 0; axis < 3; ++axis)
        draw.line(point - glm::mat3(size)[axis], point + glm::mat3(size)[axis], ink);
}

void drawCircle(DebugDraw& draw, glm::vec3 centre, glm::vec3 normal, float radius, Ink ink) {
    constexpr int kSides = 32;
    const glm::vec3 u = radius * perpendicular(normal);
    const glm::vec3 v = glm::cross(normal, u);
    const auto at = [&](int side) {
        const float angle = 2 * kPi * static_cast<float>(side) / kSides;
        return centre + std::cos(angle) * u + std::sin(angle) * v;
    };
    for (int side = 0; side < kSides; ++side)
        draw.line(at(side), at(side + 1), ink);
}

void drawArrow(DebugDraw& draw, glm::vec3 from, glm::vec3 to, Ink ink) {
    if (from == to)
        return;
    const glm::vec3 along = to - from;
    const glm::vec3 u = 0.08f * glm::length(along) * perpendicular(along);
    const glm::vec3 v = glm::cross(glm::normalize(along), u);
    draw.line(from, to, ink);
    for (const glm::vec3& barb : {u, -u, v, -v})
        draw.line(to, to - 0.22f * along + barb, ink);
}

void drawProbe(DebugDraw& draw, const Probe& probe, glm::vec3 eye, Ink ink) {
    Polytope polytope = facetedSphere(std::max(probe.radius, 1e-3f));
    for (glm::vec3& vertex : polytope.vertices)
        vertex += glm::dot(vertex, probe.axis) > 0 ? probe.axis : glm::vec3(0);
    for (Triangle face : facesOf(polytope)) {
        const glm::vec3 normal = unitOr(glm::cross(face[1] - face[0], face[2] - face[0]), kUp);
        const float facing = glm::dot(normal, unitOr(eye - probe.position - face[0], kUp));
        if (facing > 0)
            draw.triangle(probe.position + face[0], probe.position + face[1], probe.position + face[2],
                          {glm::vec3(ink) * (0.5f + 0.35f * facing + 0.15f * normal.y), ink.a});
    }
}

void drawContact(DebugDraw& draw, const CollisionWorld& world, const Contact& contact, float size, Ink ink) {
    const glm::vec3 face = touchedFace(world, contact, contact.normal).normal;
    drawMark(draw, contact.point, 0.06f * size, ink);
    drawArrow(draw, contact.point, contact.point + 0.5f * size * contact.normal, ink);
    drawCircle(draw, contact.point, face, 0.2f * size, ink);
    drawCircle(draw, contact.point, face, 0.4f * size, ink);
}

void drawFarthest(DebugDraw& draw, const Polytope& polytope, std::size_t vertices, Ink ink) {
    drawMark(draw, polytope.centroid, 0.04f * glm::length(polytope.vertices[0]), ink);
    for (const glm::vec3& vertex : std::span(polytope.vertices).first(std::min(vertices, polytope.vertices.size())))
        draw.line(polytope.centroid, polytope.centroid + vertex, ink);
}

void drawVolumes(DebugDraw& draw, const QueryContext& context, const Box& region, bool solid) {
    for (const VolumeId id : context.world->tree().idsIn(region)) {
        if (context.ignores(id))
            continue;
        const Polytope polytope = context.world->volumes().polytope(id);
        drawOutline(draw, polytope, distinctInk(id));
        if (solid)
            drawSolid(draw, polytope, distinctInk(id, 0.3f));
    }
}

void drawBvh(DebugDraw& draw, const BoxTree& bvh, std::uint32_t shallowest, std::uint32_t deepest) {
    for (std::uint32_t depth = shallowest; depth <= std::min(deepest, bvh.depth()); ++depth)
        for (const Box& node : bvh.nodesAt(depth))
            drawBox(draw, node, distinctInk(depth));
}

void drawOctree(DebugDraw& draw, const Octree& octree, std::uint32_t shallowest, std::uint32_t deepest) {
    for (const Octree::Cell& cell : octree.cells())
        if (cell.level >= shallowest && cell.level <= deepest)
            drawBox(draw, cell.cube, distinctInk(cell.level));
}

}  // namespace hullwalk
