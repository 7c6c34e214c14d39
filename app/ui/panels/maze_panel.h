#pragma once

#include "app/workspace/options.h"

namespace hullwalk {

/// Makes a maze from a seed, and paints the open one.
class MazePanel {
public:
    /// `maze` is empty unless the scene is one. Returns whether Save was pressed.
    [[nodiscard]] bool draw(std::optional<Maze>& maze, Requests& requests);

private:
    void drawGrid(Maze& maze, Requests& requests);

    enum class Brush : std::uint8_t { Wall, Free, Start };

    glm::ivec2 size_{15, 15};
    int seed_ = 1;
    Brush brush_ = Brush::Wall;
    bool painted_ = false;  // in the stroke that is under way
};

}  // namespace hullwalk
