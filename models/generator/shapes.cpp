#include "models/generator/shapes.h"

#include <numeric>

#include "core/geometry/triangulate.h"

namespace hullwalk::demo {
namespace {

void addFace(Mesh& mesh, std::span<const glm::vec3> corners, glm::vec3 normal) {
    std::vector<std::uint32_t> face(corners.size());
    std::iota(face.begin(), face.end(), count(mesh.positions));
    const int axis = largestAxis(glm::abs(normal));
    for (const glm::vec3& corner : corners) {
        mesh.positions.push_back(corner);
        mesh.normals.push_back(normal);
        mesh.uvs.emplace_back(axis == 0 ? corner.z : corner.x, axis == 1 ? corner.z : -corner.y);
    }
    triangulate(face, mesh.positions, mesh.triangles);
}

/// Joins the last two rings of vertices, each of which repeats its first.
void joinRings(Mesh& mesh, int sides) {
    const auto width = static_cast<std::uint32_t>(sides + 1);
    for (std::uint32_t a = count(mesh.positions) - 2 * width; a + width + 1 < mesh.positions.size(); ++a) {
        for (const glm::uvec3 t : {glm::uvec3(a, a + 1, a + width + 1), glm::uvec3(a, a + width + 1, a + width)})
            if (areaOf({mesh.positions[t.x], mesh.positions[t.y], mesh.positions[t.z]}) > 0)
                mesh.triangles.push_back(t);
    }
}

float share(int step, int steps) {
    return static_cast<float>(step) / static_cast<float>(steps);
}

/// The last step gives the very same bits as the first, so that a ring closes.
glm::vec2 around(int step, int steps) {
    const float angle = 2 * kPi * share(step % steps, steps);
    return {std::cos(angle), std::sin(angle)};
}

}  // namespace

Mesh box(glm::vec3 low, glm::vec3 high) {
    return prism(std::array<glm::vec2, 4>{{{low.x, low.y}, {high.x, low.y}, {high.x, high.y}, {low.x, high.y}}}, low.z,
                 high.z);
}

Mesh prism(std::span<const glm::vec2> outline, float back, float front) {
    Mesh mesh;
    std::vector<glm::vec3> frontFace;
    std::vector<glm::vec3> backFace;
    for (std::size_t i = 0; i < outline.size(); ++i) {
        const glm::vec2 from = outline[i];
        const glm::vec2 to = outline[(i + 1) % outline.size()];
        frontFace.emplace_back(from, front);
        backFace.emplace(backFace.begin(), from, back);
        addFace(mesh, std::array<glm::vec3, 4>{{{from, front}, {from, back}, {to, back}, {to, front}}},
                glm::normalize(glm::vec3(to.y - from.y, from.x - to.x, 0)));
    }
    addFace(mesh, frontFace, {0, 0, 1});
    addFace(mesh, backFace, {0, 0, -1});
    return mesh;
}

Mesh lathe(std::span<const glm::vec2> profile, int sides) {
    const auto outwards = [&](std::size_t segment) {
        const glm::vec2 along = glm::normalize(profile[segment + 1] - profile[segment]);
        return glm::vec2(along.y, -along.x);
    };
    Mesh mesh;
    for (std::size_t segment = 0; segment + 1 < profile.size(); ++segment) {
        for (const std::size_t end : {segment, segment + 1}) {
            const std::size_t neighbour =
                std::min(end == segment ? std::max<std::size_t>(segment, 1) - 1 : end, profile.size() - 2);
            const bool smooth = glm::dot(outwards(segment), outwards(neighbour)) > 0.75f;
            const glm::vec2 normal = glm::normalize(outwards(segment) + outwards(smooth ? neighbour : segment));
            for (int side = 0; side <= sides; ++side) {
                const glm::vec2 way = around(side, sides);
                mesh.positions.emplace_back(profile[end].x * way.x, profile[end].y, -profile[end].x * way.y);
                mesh.normals.emplace_back(normal.x * way.x, normal.y, -normal.x * way.y);
                mesh.uvs.emplace_back(2 * share(side, sides), profile[end].y + profile[end].x);
            }
        }
        joinRings(mesh, sides);
    }
    return mesh;
}

Mesh tube(const std::function<glm::vec3(float)>& curve, float radius, int rings, int sides) {
    constexpr float kStep = 0.01f;
    Mesh mesh;
    for (int ring = 0; ring <= rings; ++ring) {
        const float t = share(ring % rings, rings);
        const glm::vec3 along = glm::normalize(curve(t + kStep) - curve(t - kStep));
        const glm::vec3 u = glm::normalize(glm::cross(along, curve(t + kStep) + curve(t - kStep) - 2.0f * curve(t)));
        for (int side = 0; side <= sides; ++side) {
            const glm::vec3 normal = around(side, sides).x * u + around(side, sides).y * glm::cross(along, u);
            mesh.positions.push_back(curve(t) + radius * normal);
            mesh.normals.push_back(normal);
            mesh.uvs.emplace_back(0);
        }
        if (ring > 0)
            joinRings(mesh, sides);
    }
    return mesh;
}

Mesh canvas(glm::vec2 size, float z) {
    Mesh mesh;
    const glm::vec2 half = size / 2.0f;
    addFace(mesh, std::array<glm::vec3, 4>{{{-half, z}, {half.x, -half.y, z}, {half, z}, {-half.x, half.y, z}}},
            {0, 0, 1});
    mesh.uvs = {{0, 1}, {1, 1}, {1, 0}, {0, 0}};
    return mesh;
}

std::vector<glm::vec2> wallOutline(float left, float right, float height, std::span<const Opening> openings) {
    constexpr int kArchSteps = 16;
    std::vector<glm::vec2> outline{{left, 0}};
    for (const Opening& opening : openings) {
        const float half = opening.width / 2;
        const int steps = opening.arched ? kArchSteps : 1;
        outline.emplace_back(opening.middle - half, 0);
        for (int step = 0; step <= steps; ++step) {
            const float angle = kPi * share(step, steps);
            outline.emplace_back(opening.middle - half * std::cos(angle),
                                 opening.height - (opening.arched ? half * (1 - std::sin(angle)) : 0));
        }
        outline.emplace_back(opening.middle + half, 0);
    }
    outline.insert(outline.end(), {{right, 0}, {right, height}, {left, height}});
    return outline;
}

}  // namespace hullwalk::demo
