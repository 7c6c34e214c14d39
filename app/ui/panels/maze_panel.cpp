#include "app/ui/panels/maze_panel.h"

#include "app/ui/widgets/widgets.h"

namespace hullwalk {

bool MazePanel::draw(const Session& session, Commands& commands) {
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
        commands.emplace_back(Open{generateMaze(size_, static_cast<std::uint32_t>(seed_))});
    }
    const std::shared_ptr<const Maze> maze = session.maze();
    if (!maze) {
        hint("It opens in place of the scene. Or open a .maze, .txt or .csv file, to paint it here.");
        return false;
    }
    ImGui::SameLine();
    const bool save = ImGui::Button("Save the maze…");
    if (session.isStalled()) {
        paragraph("The scene does not show your painting yet.", kWarningInk);
        if (ImGui::Button("Rebuild"))
            commands.emplace_back(Rebuild());
    }
    label("Paint");
    choose(kBrushes, brush_);
    ImGui::BeginChild("grid", {0, 0}, false, ImGuiWindowFlags_HorizontalScrollbar);
    drawGrid(*maze, commands);
    ImGui::EndChild();
    return save;
}

void MazePanel::drawGrid(const Maze& present, Commands& commands) {
    const glm::vec2 room(ImGui::GetWindowWidth(), ImGui::GetWindowHeight());
    const glm::vec2 fitting = room / glm::vec2(present.size);
    const float side = std::floor(std::clamp(std::min(fitting.x, fitting.y), ems(0.5f), ems(2)));
    const glm::vec2 corner(ImGui::GetCursorScreenPos().x, ImGui::GetCursorScreenPos().y);
    ImGui::InvisibleButton("cells",
                           {side * static_cast<float>(present.size.x), side * static_cast<float>(present.size.y)});
    if (ImGui::IsItemActivated())
        stroke_ = present;

    const ImGuiIO& io = ImGui::GetIO();
    const glm::vec2 to(io.MousePos.x, io.MousePos.y);
    const glm::vec2 from = ImGui::IsItemActivated() ? to : glm::vec2(io.MousePosPrev.x, io.MousePosPrev.y);
    // A slow frame must not leave gaps in a stroke.
    constexpr int kDabs = 128;
    for (int dab = 0; dab <= kDabs && stroke_; ++dab) {
        Maze& maze = *stroke_;
        const glm::ivec2 cell = glm::floor((glm::mix(from, to, static_cast<float>(dab) / kDabs) - corner) / side);
        if (!maze.contains(cell) || cell == maze.start || (brush_ == Brush::Start && dab < kDabs))
            continue;
        maze.walls[maze.indexOf(cell)] = brush_ == Brush::Wall ? 1 : 0;
        maze.start = brush_ == Brush::Start ? cell : maze.start;
    }
    const bool strokeEnds = stroke_ && !ImGui::IsItemActive();

    const Maze& maze = stroke_ ? *stroke_ : present;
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
    if (strokeEnds && *stroke_ != present)
        commands.emplace_back(PaintMaze{std::make_shared<const Maze>(std::move(*stroke_))});
    if (strokeEnds)
        stroke_.reset();
}

}  // namespace hullwalk
