#pragma once

#include <string>
#include <vector>

#include "core/import/common/import.h"

namespace hullwalk {

/// A grid of cells 2 m wide. The cell in row r and column c covers x from 2c to 2c + 2 and z from 2r to 2r + 2.
struct Maze {
    static constexpr float kCell = 2;
    static constexpr float kWallHeight = 3;

    glm::ivec2 size{0};               // columns, rows
    std::vector<std::uint8_t> walls;  // row by row
    glm::ivec2 start{0};              // a free cell

    bool operator==(const Maze&) const = default;

    [[nodiscard]] std::size_t indexOf(glm::ivec2 cell) const {
        return static_cast<std::size_t>(cell.y) * static_cast<std::size_t>(size.x) + static_cast<std::size_t>(cell.x);
    }

    [[nodiscard]] bool contains(glm::ivec2 cell) const {
        return cell.x >= 0 && cell.y >= 0 && cell.x < size.x && cell.y < size.y;
    }
    [[nodiscard]] bool isWall(glm::ivec2 cell) const { return contains(cell) && walls[indexOf(cell)] != 0; }
};

[[nodiscard]] bool isMazeFile(const std::filesystem::path& file);

/// Reads the import's file. Refuses a ragged row, an unknown cell or a second start by its line.
[[nodiscard]] Maze readMaze(Import& import);

/// As `#`, `.` and `S`.
[[nodiscard]] std::string mazeText(const Maze& maze);

/// Walled all round, with exactly one path between any two free cells. Each side is at least 3.
[[nodiscard]] Maze generateMaze(glm::ivec2 size, std::uint32_t seed);

/// Adds the floor and the walls. Straight runs of wall are instances of one mesh for each length.
void buildMaze(const Maze& maze, Import& import);

/// The same, for a maze that is not yet in a file.
[[nodiscard]] Model modelOfMaze(const Maze& maze, const std::filesystem::path& name);

}  // namespace hullwalk
