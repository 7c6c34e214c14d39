#include "app/ui/panels/maze_panel.h"

#include <utility>

#include "app/ui/widgets/widgets.h"

namespace hullwalk {

bool MazePanel::draw(std::optional<Maze>& maze, Requests& requests) {
    constexpr int kLargestSide = 4001;
    constexpr static std::array<const char*, 3> kBrushes{"wall", "free", "start"};
    label("Size");
    ImGui::InputInt2("##size", &size_.x);
    tooltip("Columns and rows. Odd numbers fit best.");
    label("Seed");
    ImGui::InputInt("##seed", &seed_);
    tooltip("The same seed and size give the same maze");
    if (ImGui::Button("Make a new maze")) {
        size_ = glm::clamp(size_, 3, kLargestSide);
        requests.newMaze = generateMaze(size_, static_cast<std::uint32_t>(seed_));
    }
    if (!maze) {
        hint("It opens in place of the scene. Or open a .maze, .txt or .csv file, to paint it here.");
        return false;
    }
    ImGui::SameLine();
    const bool save = ImGui::Button("Save the maze…");
    label("Paint");
    choose(kBrushes, brush_);
    ImGui::BeginChild("grid", {0, 0}, false, ImGuiWindowFlags_HorizontalScrollbar);
    drawGrid(*maze, requests);
    ImGui::EndChild();
    return save;
}

void MazePanel::drawGrid(Maze& maze, Requests& requests) {
    const glm::vec2 room(ImGui::GetWindowWidth(), ImGui::GetWindowHeight());
    const glm::vec2 fitting = room / glm::vec2(maze.size);
    const float side = std::floor(std::clamp(std::min(fitting.x, fitting.y), ems(0.5f), ems(2)));
    const glm::vec2 corner(ImGui::GetCursorScreenPos().x, ImGui::GetCursorScreenPos().y);
    ImGui::InvisibleButton("cells", {side * static_cast<float>(maze.size.x), side * static_cast<float>(maze.size.y)});

    const ImGuiIO& io = ImGui::GetIO();
    const glm::vec2 to(io.MousePos.x, io.MousePos.y);
    const glm::vec2 from = ImGui::IsItemActivated() ? to : glm::vec2(io.MousePosPrev.x, io.MousePosPrev.y);
    // A slow frame must not leave gaps in a stroke.
    constexpr int kDabs = 128;
    for (int dab = 0; dab <= kDabs && (ImGui::IsItemActive() || ImGui::IsItemDeactivated()); ++dab) {
        const glm::ivec2 cell = glm::floor((glm::mix(from, to, static_cast<float>(dab) / kDabs) - corner) / side);
        if (!maze.contains(cell) || cell == maze.start || (brush_ == Brush::Start && dab < kDabs))
            continue;
        maze.walls[maze.indexOf(cell)] = brush_ == Brush::Wall ? 1 : 0;
        maze.start = brush_ == Brush::Start ? cell : maze.start;
        painted_ = true;
    }
    requests.mazePainted |= !ImGui::IsItemActive() && std::exchange(painted_, false);

    const glm::ivec2 first = glm::vec2(ImGui::GetScrollX(), ImGui::GetScrollY()) / side;
    const glm::ivec2 end = glm::min(maze.size, first + glm::ivec2(room / side) + 2);
    for (int row = first.y; row < end.y; ++row) {
        for (int column = first.x; column < end.x; ++column) {
            const glm::vec2 at = corner + side * glm::vec2(column, row);
            const ImU32 colour = maze.isWall({column, row}) ? IM_COL32(205, 210, 220, 255) : IM_COL32(40, 44, 52, 255);
            ImGui::GetWindowDrawList()->AddRectFilled(
                {at.x, at.y}, {at.x + side - 1, at.y + side - 1},
                maze.start == glm::ivec2(column, row) ? IM_COL32(92, 174, 255, 255) : colour);
        }
    }
}

}  // namespace hullwalk
