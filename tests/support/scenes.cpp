#include "tests/support/scenes.h"

#include <fmt/core.h>
#include <glm/ext/matrix_transform.hpp>

#include <functional>

#include "core/scene/joined_mesh.h"

namespace hullwalk::test {
namespace {

Soup grid(int rows, int columns, const std::function<glm::vec3(int, int)>& point) {
    Soup soup;
    for (int row = 0; row < rows; ++row)
        for (int column = 0; column < columns; ++column)
            soup = std::move(soup) +
                   quad(point(row, column), point(row, column + 1), point(row + 1, column + 1), point(row + 1, column));
    return soup;
}

Soup oddTriangles(Random& random) {
    Soup soup;
    for (int i = 0; i < 12; ++i) {
        const glm::vec3 a = random.inBall(6);
        const glm::vec3 b = a + random.inBall(4);
        const glm::vec3 nudge = random.direction() * std::pow(10.0f, random.between(-7, -2));
        soup.insert(soup.end(), {{a, b, b + nudge}, {a, b, glm::mix(a, b, 0.4f) - nudge}});
        const glm::vec3 c = random.inBall(6);
        const glm::vec3 d = c + random.inBall(1);
        soup.push_back(i % 3 == 0 ? Triangle{c, c, c} : Triangle{c, d, i % 3 == 1 ? d : c + random.inBall(1)});
        soup.push_back(soup.back());
    }
    return soup;
}

}  // namespace

Soup operator+(Soup first, const Soup& second) {
    first.insert(first.end(), second.begin(), second.end());
    return first;
}

Soup moved(Soup soup, const glm::mat3& linear, glm::vec3 shift) {
    for (Triangle& triangle : soup)
        for (glm::vec3& corner : triangle)
            corner = linear * corner + shift;
    return soup;
}

Soup quad(glm::vec3 a, glm::vec3 b, glm::vec3 c, glm::vec3 d) {
    return {{a, b, c}, {a, c, d}};
}

Soup box(glm::vec3 low, glm::vec3 high) {
    const std::array<glm::vec3, 8> c = Box{low, high}.corners();
    return quad(c[0], c[4], c[6], c[2]) + quad(c[1], c[3], c[7], c[5]) + quad(c[0], c[1], c[5], c[4]) +
           quad(c[2], c[6], c[7], c[3]) + quad(c[0], c[2], c[3], c[1]) + quad(c[4], c[5], c[7], c[6]);
}

Soup ground(float y) {
    return quad({-30, y, -30}, {-30, y, 30}, {30, y, 30}, {30, y, -30});
}

Soup sheet(float x) {
    return quad({x, -30, -30}, {x, 30, -30}, {x, 30, 30}, {x, -30, 30});
}

Soup wallWithDoor(float x, float width, float height) {
    const float w = width / 2;
    const std::array<glm::vec2, 8> outline{
        {{-6, 0}, {-w, 0}, {-w, height}, {w, height}, {w, 0}, {6, 0}, {6, 3}, {-6, 3}}};
    const auto at = [&](int corner, int side) {
        const glm::vec2 point = outline[static_cast<std::size_t>(corner % 8)];
        return glm::vec3(x + 0.2f * static_cast<float>(side), point.y, point.x);
    };
    Soup soup = grid(8, 1, at);
    for (const int side : {0, 1})
        for (const glm::ivec4 panel : {glm::ivec4(0, 1, 2, 7), glm::ivec4(2, 3, 6, 7), glm::ivec4(3, 4, 5, 6)})
            soup = std::move(soup) + quad(at(panel.x, side), at(panel.y, side), at(panel.z, side), at(panel.w, side));
    return soup;
}

Soup ball(float radius, int rings) {
    return grid(rings, 2 * rings, [=](int ring, int side) {
        const glm::vec2 angles = glm::vec2(ring, side % (2 * rings)) * kPi / static_cast<float>(rings);
        const float across = ring % rings == 0 ? 0 : std::sin(angles.x);
        return radius * glm::vec3(across * std::cos(angles.y), std::cos(angles.x), across * std::sin(angles.y));
    });
}

Soup turnedOnLathe(const std::vector<glm::vec2>& profile) {
    Soup soup;
    const auto at = [&](std::size_t point, int side) {
        const float angle = 2 * kPi * static_cast<float>(side % 40) / 40;
        return glm::vec3(profile[point].x * std::cos(angle), profile[point].y, profile[point].x * std::sin(angle));
    };
    for (int side = 0; side < 40; ++side)
        for (std::size_t point = 1; point < profile.size(); ++point)
            soup = std::move(soup) +
                   quad(at(point - 1, side), at(point, side), at(point, side + 1), at(point - 1, side + 1));
    return soup;
}

Soup terrain(Random& random, float side, int cells, float roughness) {
    const auto width = static_cast<std::size_t>(cells) + 1;
    std::vector<float> heights(width * width);
    for (float& height : heights)
        height = random.between(0, roughness);
    return grid(cells, cells, [&](int row, int column) {
        const glm::vec2 place = glm::vec2(row, column) * side / static_cast<float>(cells);
        return glm::vec3(place.x, heights[static_cast<std::size_t>(row) * width + static_cast<std::size_t>(column)],
                         place.y);
    });
}

std::vector<Soup> clutter(Random& random) {
    std::vector<Soup> objects{oddTriangles(random)};
    const auto scatter = [&](const Soup& soup) {
        const glm::mat3 rotation = random.chance(0.3f) ? glm::mat3(1) : random.rotation();
        objects.push_back(moved(soup, rotation, random.inBall(5)));
    };
    for (int i = 0; i < 5; ++i)
        scatter(box({}, glm::pow(glm::vec3(10), random.in({glm::vec3(-3), glm::vec3(0.5f)}))));
    scatter(ball(random.between(0.05f, 1.5f), 8));
    scatter(terrain(random, 3, 10, std::pow(10.0f, random.between(-6, -0.5f))));
    scatter(moved(wallWithDoor(0, 1.6f, 2.4f), glm::mat3(0.5f)));
    for (Soup& object : objects)
        for (Triangle& triangle : object)
            if (random.chance(0.3f))
                std::swap(triangle[0], triangle[1]);
    return objects;
}

Soup boxWithNoBottom(glm::vec3 size) {
    Soup open = box({0, 0, 0}, size);
    std::erase_if(open, [](const Triangle& face) { return face[0].y + face[1].y + face[2].y == 0; });
    return open;
}

Mesh meshOf(const Soup& soup) {
    Mesh mesh;
    for (const Triangle& triangle : soup)
        appendTriangle(mesh, triangle);
    mesh.surfaces = {{0, count(soup), 0}};
    return mesh;
}

Scene sceneOf(const std::vector<Soup>& objects) {
    Model model;
    model.materials.emplace_back();
    for (const Soup& soup : objects) {
        model.objects.push_back({.name = fmt::format("part{}", model.meshes.size()), .mesh = count(model.meshes)});
        model.meshes.push_back(meshOf(soup));
    }
    return Scene(std::move(model));
}

Soup placedTriangles(const Scene& scene) {
    std::vector<Triangle> triangles;
    triangles.reserve(scene.triangleCount());
    for (const SceneObject& object : scene.objects()) {
        if (object.collider)
            continue;
        const auto placed = [&](std::uint32_t vertex) {
            return transformed(object.transform, object.mesh->positions[vertex]);
        };
        for (const glm::uvec3& corners : object.mesh->triangles)
            triangles.push_back({placed(corners.x), placed(corners.y), placed(corners.z)});
    }
    return triangles;
}

Model tiled(const Model& tile, std::size_t triangles, Copies copies) {
    const Scene one(tile);
    const glm::vec3 pitch = 1.05f * one.bounds().size() * glm::vec3(1, 0, 1);
    Model all = tile;
    all.objects.clear();
    Random random(1);
    for (int index = 0; static_cast<std::size_t>(index) * one.triangleCount() < triangles; ++index) {
        const auto ring = static_cast<int>(std::sqrt(index));
        const int along = index - ring * ring;
        const glm::vec3 cell(std::min(along, ring), 0, std::min(2 * ring - along, ring));
        const glm::mat4 place =
            glm::rotate(glm::translate(glm::mat4(1), cell * pitch), random.between(-0.04f, 0.04f), kUp);
        const std::uint32_t firstMesh = copies == Copies::Distinct && index > 0 ? count(all.meshes) : 0;
        if (firstMesh > 0)
            all.meshes.insert(all.meshes.end(), tile.meshes.begin(), tile.meshes.end());
        for (Object object : tile.objects) {
            object.mesh += firstMesh;
            object.transform = place * object.transform;
            all.objects.push_back(std::move(object));
        }
    }
    return all;
}

std::string objText(const std::vector<Soup>& objects, glm::dvec3 offset) {
    std::string text;
    for (std::size_t object = 0; object < objects.size(); ++object) {
        text += fmt::format("o part{}\n", object);
        for (const Triangle& triangle : objects[object]) {
            for (const glm::vec3& corner : triangle)
                text += fmt::format("v {:.6f} {:.6f} {:.6f}\n", corner.x + offset.x, corner.y + offset.y,
                                    corner.z + offset.z);
            text += "f -3 -2 -1\n";
        }
    }
    return text;
}

std::filesystem::path testModel(const std::string& name) {
    return std::filesystem::path(HULLWALK_TEST_MODELS) / name;
}

}  // namespace hullwalk::test
