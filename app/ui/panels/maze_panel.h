#pragma once

#include "app/workspace/workspace.h"

namespace hullwalk {

/// Makes a maze from a seed, and paints the open one.
class MazePanel {
public:
    /// Returns whether Save was pressed.
    [[nodiscard]] bool draw(const Session& session, Commands& commands);

private:
    void drawGrid(const Maze& present, Commands& commands);

    enum class Brush : std::uint8_t { Wall, Free, Start };

    glm::ivec2 size_{15, 15};
    int seed_ = 1;
    Brush brush_ = Brush::Wall;
    std::optional<Maze> stroke_;  // the maze with the stroke that is being painted
};

}  // namespace hullwalk
