#include "core/import/maze/maze.h"

#include <fmt/core.h>

#include <glm/ext/matrix_transform.hpp>
#include <map>
#include <random>
#include "core/import/common/finish.h"

namespace hullwalk {
namespace {

enum MazeMaterial : std::uint8_t { MazeFloor, MazeWall, MazeWallTop };

/// One square of a texture is one cell, so that distance and speed can be seen.
void addMazeQuad(Mesh& mesh, glm::vec3 corner, glm::vec3 along, glm::vec3 across, std::uint32_t material) {
    const glm::vec2 cells =
        glm::vec2(glm::length(along), material == MazeWall ? Maze::kCell : glm::length(across)) / Maze::kCell;
    appendSurface(mesh,
                  {.positions = {corner, corner + along, corner + along + across, corner + across},
                   .uvs = {{0, 0}, {cells.x, 0}, cells, {0, cells.y}},
                   .triangles = {{0, 1, 2}, {0, 2, 3}}},
                  material);
}

Mesh wallMesh(glm::ivec2 cells) {
    const glm::vec3 x(Maze::kCell * static_cast<float>(cells.x), 0, 0);
    const glm::vec3 z(0, 0, Maze::kCell * static_cast<float>(cells.y));
    const glm::vec3 up = Maze::kWallHeight * kUp;
    Mesh mesh;
    for (const auto& [corner, along] :
         {std::pair(z, x), std::pair(x + z, -z), std::pair(x, -x), std::pair(glm::vec3(0), z)})
        addMazeQuad(mesh, corner, along, up, MazeWall);
    addMazeQuad(mesh, up, z, x, MazeWallTop);
    return mesh;
}

/// Calls `visit(cell, cells)` with the first cell and the size of each straight run of wall.
template <class Visit>
void forEachWall(Maze left, const Visit& visit) {
    const auto runFrom = [&](glm::ivec2 cell, glm::ivec2 step) {
        int length = 0;
        while (left.isWall(cell + length * step))
            ++length;
        return length;
    };
    for (glm::ivec2 cell(0); cell.y < left.size.y;
         cell = cell.x + 1 < left.size.x ? cell + glm::ivec2(1, 0) : glm::ivec2(0, cell.y + 1)) {
        if (!left.isWall(cell))
            continue;
        const glm::ivec2 step = runFrom(cell, {1, 0}) >= runFrom(cell, {0, 1}) ? glm::ivec2(1, 0) : glm::ivec2(0, 1);
        const int length = runFrom(cell, step);
        for (int taken = 0; taken < length; ++taken)
            left.walls[left.indexOf(cell + taken * step)] = 0;
        visit(cell, 1 + (length - 1) * step);
    }
}

Image panelImage() {
    constexpr int kSide = 128;
    Image image{kSide, kSide, {}};
    for (int pixel = 0; pixel < kSide * kSide; ++pixel) {
        const std::uint8_t shade = pixel % kSide == 0 || pixel < kSide ? 150 : 255;
        image.pixels.insert(image.pixels.end(), {shade, shade, shade, 255});
    }
    return image;
}

}  // namespace

Maze generateMaze(glm::ivec2 size, std::uint32_t seed) {
    constexpr std::array<glm::ivec2, 4> kDirections{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}};
    Maze maze{size, {}, {1, 1}};
    maze.walls.assign(maze.indexOf({0, size.y}), 1);
    maze.walls[maze.indexOf(maze.start)] = 0;
    std::mt19937 random(seed);
    for (std::vector path{maze.start}; !path.empty();) {
        std::vector<glm::ivec2> undug;
        for (const glm::ivec2 step : kDirections)
            if (maze.isWall(path.back() + 2 * step) && maze.contains(path.back() + 3 * step))
                undug.push_back(step);
        if (undug.empty()) {
            path.pop_back();
            continue;
        }
        const glm::ivec2 step = undug[random() % undug.size()];
        maze.walls[maze.indexOf(path.back() + step)] = maze.walls[maze.indexOf(path.back() + 2 * step)] = 0;
        path.push_back(path.back() + 2 * step);
    }
    return maze;
}

void buildMaze(const Maze& maze, Import& import) {
    const std::size_t eachWall = wallMesh({1, 1}).triangles.size();
    std::uint64_t triangles = 0;
    forEachWall(maze, [&](glm::ivec2, glm::ivec2) { import.checkTriangles(triangles += eachWall); });

    import.unit = 1;
    import.declaresUp = true;
    import.images = {panelImage()};
    for (const glm::vec3 colour :
         {glm::vec3(0.42f, 0.44f, 0.46f), glm::vec3(0.72f, 0.58f, 0.42f), glm::vec3(0.3f, 0.2f, 0.14f)})
        import.materials.push_back({.baseColour = { colour, 1 }});
    import.materials[MazeFloor].baseColourMap.image = import.materials[MazeWall].baseColourMap.image = 0;
    const glm::vec2 extent = Maze::kCell * glm::vec2(maze.size);
    addMazeQuad(import.meshes.emplace_back(), {}, {0, 0, extent.y}, {extent.x, 0, 0}, MazeFloor);
    import.place({{.name = "Floor" }});
    import.start =
        Maze::kCell * glm::vec3(static_cast<float>(maze.start.x) + 0.5f, 0, static_cast<float>(maze.start.y) + 0.5f);

    std::map<std::pair<int, int>, std::uint32_t> meshes;
    forEachWall(maze, [&](glm::ivec2 cell, glm::ivec2 cells) {
        const auto [mesh, fresh] = meshes.try_emplace({cells.x, cells.y}, count(import.meshes));
        if (fresh)
            import.meshes.push_back(wallMesh(cells));
        import.place({{.name = fmt::format("Wall {},{}", cell.y, cell.x), .mesh = mesh->second},
                      glm::translate(glm::dmat4(1), double{Maze::kCell} * glm::dvec3(cell.x, 0, cell.y))});
    });
}

Model modelOfMaze(const Maze& maze, const std::filesystem::path& name) {
    Import import{.file = name};
    buildMaze(maze, import);
    return finish(std::move(import), {});
}

}  // namespace hullwalk
