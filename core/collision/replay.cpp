#include "core/collision/replay.h"

#include "core/collision/draw.h"

namespace hullwalk {

GrowthStep growthAfter(const Polytope& polytope, std::size_t vertices) {
    GrowthStep step;
    IncrementalHull hull;
    vertices = std::min(vertices, polytope.vertices.size());
    if (vertices < 3 ||
        !hull.start(boundsOf(polytope.vertices), {polytope.vertices[0], polytope.vertices[1], polytope.vertices[2]}))
        return step;
    std::vector<std::uint32_t> added{0, 1};
    for (const glm::vec3& vertex : std::span(polytope.vertices).subspan(3, vertices - 3)) {
        added.clear();
        step.replaced = 0;
        if (hull.look(vertex)) {
            step.replaced = hull.seenFaces().size();
            hull.extend();
            added.assign(hull.newFaces().begin(), hull.newFaces().end());
        }
    }
    for (std::uint32_t index = 0; index < hull.faces().size(); ++index) {
        const auto [a, b, c] = hull.cornersOf(hull.faces()[index]);
        if (hull.faces()[index].alive)
            (std::ranges::count(added, index) > 0 ? step.newFaces : step.oldFaces)
                .push_back({polytope.centroid + a, polytope.centroid + b, polytope.centroid + c});
    }
    return step;
}

void drawGrowth(DebugDraw& draw, const Polytope& polytope, std::size_t vertices) {
    constexpr glm::vec3 kGrown{0.1f, 0.8f, 1};
    constexpr glm::vec3 kNewest{1, 0.35f, 0.1f};
    const float mark = 0.03f * glm::length(polytope.vertices[0]);
    drawMark(draw, polytope.centroid, 2 * mark, {1, 0.1f, 0.8f, 1});
    for (std::size_t index = 0; index < polytope.vertices.size(); ++index) {
        const Ink ink = index + 1 == vertices ? Ink(kNewest, 1)
                                              : (index < vertices ? Ink(kGrown, 1) : Ink(0.2f, 0.2f, 0.25f, 0.6f));
        drawMark(draw, polytope.centroid + polytope.vertices[index], mark, ink);
        if (index + 1 >= vertices)
            draw.line(polytope.centroid, polytope.centroid + polytope.vertices[index], ink);
    }
    const GrowthStep step = growthAfter(polytope, vertices);
    for (const auto& [faces, colour] : {std::pair(&step.oldFaces, kGrown), std::pair(&step.newFaces, kNewest)}) {
        for (const Triangle& face : *faces) {
            draw.triangle(face[0], face[1], face[2], {colour, 0.2f});
            for (std::size_t side = 0; side < 3; ++side)
                draw.line(face[side], face[(side + 1) % 3], {colour, 1});
        }
    }
}

std::vector<PlaneTest> testPlanes(const Polytope& polytope, const Probe& probe, glm::vec3 motion) {
    std::vector<PlaneTest> tests;
    for (const Plane& plane : polytope.planes) {
        const float before = plane.distance(probe.position - polytope.centroid) +
                             std::min(0.0f, glm::dot(plane.normal, probe.axis)) - probe.radius;
        tests.push_back({before, before + glm::dot(plane.normal, motion)});
    }
    return tests;
}

Ink planeInk(const PlaneTest& test) {
    if (test.keepsOut())
        return {0.3f, 0.85f, 0.5f, 1};
    return test.before > 0 ? Ink(1, 0.36f, 0.32f, 1) : Ink(0.6f, 0.64f, 0.7f, 1);
}

}  // namespace hullwalk
